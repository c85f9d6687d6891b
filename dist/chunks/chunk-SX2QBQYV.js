import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as s}from"./chunk-SWG3XA4M.js";import{a as i}from"./chunk-PSMJ7XRN.js";function a({value:e,sourceOf:o}){let r=new Map;for(let[n,t]of e.entries()){if(r.has(t.id))throw new i(`two documents have the id "${t.id}". Rename one.`,o([n]));r.set(t.id,t)}return r}function p(e,o,r){return e.map(n=>{let t=o.get(n);if(t)return t;let m=s(n,o.keys())||' Add it to "documents" in the suite.';throw new i(`no document has the id "${n}".${m}`,r)})}function d({id:e,text:o}){return`[${e}] ${o}`}function f(e){return e.join(`

`)}export{a,p as b,d as c,f as d};
