import { LabService } from "./lab-service.js";
import { serve } from "./serve.js";

serve((core) => new LabService(core));
