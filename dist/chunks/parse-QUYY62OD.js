import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-AKF6OH4D.js";import"./chunk-SP5BFEXE.js";import"./chunk-VTPBNCTW.js";import"./chunk-SWG3XA4M.js";import"./chunk-SCIZXRCF.js";import"./chunk-2UNNVXBS.js";import"./chunk-DIVJAXSB.js";import"./chunk-PSMJ7XRN.js";import"./chunk-55CDFFVJ.js";export{a as parseReport};
