import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function r(e){return e.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu," ")}function n(e){return e.replace(/^([\s\u0085]*):(?=:)/gm,"$1: ").replaceAll("##[","## [")}function t(e){return n(e.split(`
`).map(r).join(`
`))}function p(e){return r(e).replace(/[\\`*[\]|~]|\$(?!\d)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu,"\\$&").replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;").replace(/[@#]|:(?=\/\/|:)|\bwww(?=\.)|\bGH-(?=\d)/gi,"$&\u200B")}export{r as a,n as b,t as c,p as d};
