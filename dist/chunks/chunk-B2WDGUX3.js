import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{d as t,e as r}from"./chunk-AQZ45WGJ.js";import{c as i}from"./chunk-DDJB3O2V.js";var e=2;async function n(o){return t(await i(o,e),o)}async function s(o){return typeof o=="string"?n(o):o&&r(o)}export{n as a,s as b};
