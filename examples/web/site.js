// The page is in apps/web. This builds it as a static site: node examples/web/site.js FOLDER
import("../../apps/web/tools/site.js");
