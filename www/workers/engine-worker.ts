import { serve } from "./serve.js";
import { TaskRunner } from "./task-runner.js";

serve((core) => new TaskRunner(core));
