import { LabService } from "./lab-service.js";
import { serve } from "./serve.js";

/** A worker idles between slices, so its slices are as long as possible without making Stop feel slow. */
const SLICE_MILLISECONDS = 50;

serve((core) => new LabService(core, SLICE_MILLISECONDS));
