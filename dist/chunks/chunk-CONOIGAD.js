import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as f,b as l,c as m}from"./chunk-HCFKTSWE.js";import{resolve as y}from"node:path";import{pathToFileURL as R}from"node:url";var b=`
process.execArgv = [];
const loading = import(process.argv.pop()).then((module) => module.default?.default ?? module.default);
loading.catch(() => {});
process.on('disconnect', () => process.exit());
process.on('message', async ({ id, input }) => {
  try {
    const answer = await loading;
    if (typeof answer !== 'function') throw new Error('its default export is not a function');
    const start = performance.now();
    const value = input === undefined ? undefined : await answer(input);
    process.send({ id, ms: performance.now() - start, json: JSON.stringify(value) });
  } catch (error) {
    process.send({ id, error: String(error?.message ?? error) });
  }
});`;function A(g,a){let h=R(y(a.folder??".",g)).href,n,w=()=>{let e=f(process.execPath,["-e",b,h],a,{stdio:["ignore","ignore","pipe","ipc"]}),r=m(e),s=new Map,M=0,u=()=>{n?.child===e&&(n=void 0)},i=(o,t)=>{s.get(o)?.(t),s.delete(o),n?.child!==e&&s.size===0&&l(e)},p=o=>{u();for(let t of s.keys())i(t,{error:o})};e.on("message",o=>i(o?.id,o)),e.on("error",({message:o})=>p(o)),e.on("close",(o,t)=>p(`its process ended with ${t??`code ${o}`}${r()}`));for(let o of[e,e.channel,e.stderr])o?.unref();return{child:e,ask:(o,t)=>new Promise(v=>{let d=++M;s.set(d,v),t.addEventListener("abort",()=>{u(),i(d,{error:"it was stopped"})}),e.send({id:d,input:o})})}},c=(e,r)=>(n??=w(),n.ask(e,r));return{call:c,load:e=>c(void 0,e).then(r=>"error"in r?r.error:void 0),close:()=>n&&l(n.child)}}export{A as a};
