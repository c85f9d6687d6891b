import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function a({source:r,batch:t,unfamiliar_status:e,...o}){return o}export{a};
