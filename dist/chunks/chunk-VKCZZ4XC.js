import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function t(e,r){return{failure:{type:e,message:r}}}export{t as a};
