import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var r=/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;function t(f){return f.replace(r,"\uFFFD").replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)}export{t as a};
