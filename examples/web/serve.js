// The page is in apps/web. This runs its server: node examples/web/serve.js [PORT]
import("../../apps/web/tools/serve.js");
