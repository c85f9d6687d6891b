import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{f as o}from"./chunk-DIVJAXSB.js";function u(e,t,n){let r=e.get(t);return r===void 0&&(r=n(),e.set(t,r)),r}function V(e){return[...e].sort(([t],[n])=>o(t??"",n??""))}export{u as a,V as b};
