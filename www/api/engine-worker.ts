import { serve } from "./serve.js";
import { TaskRunner } from "./tasks.js";

serve((core) => new TaskRunner(core));
