import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function o(n,e){let r=n.$ref&&e.definitions?.[decodeURIComponent(n.$ref.replace("#/definitions/",""))];return r?o(r,e):n.anyOf?n.anyOf.flatMap(t=>o(t,e)):[n]}function i(n){return typeof n=="object"&&n!==null&&!Array.isArray(n)}export{o as a,i as b};
