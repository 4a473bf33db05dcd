import { LabService } from "./lab-service.js";
import { serve } from "./serve.js";

/** A worker idles between slices, so they are as long as they can be without making Stop feel slow. */
const SLICE_MILLISECONDS = 50;

serve((core) => new LabService(core, { sliceMilliseconds: SLICE_MILLISECONDS }));
