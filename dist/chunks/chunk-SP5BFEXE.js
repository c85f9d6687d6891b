import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e="llm-gate.report.v1",t=/"schema_version"\s*:\s*"llm-gate\.report\./;export{e as a,t as b};
