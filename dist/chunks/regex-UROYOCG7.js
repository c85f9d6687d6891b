import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-XBB4FVFH.js";import"./chunk-QZ6STOGK.js";import"./chunk-DIVJAXSB.js";import"./chunk-PSMJ7XRN.js";import"./chunk-55CDFFVJ.js";export{a as compilePattern,b as regex};
