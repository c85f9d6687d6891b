import{resolve as e}from"node:path";import{pathToFileURL as i}from"node:url";import{n,r,t}from"./child-CIs9XZad.js";function a(a,o){let s=i(e(o.folder??`.`,a)).href,c,l=()=>{let e=n(process.execPath,[`-e`,`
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
});`,s],o,{stdio:[`ignore`,`ignore`,`pipe`,`ipc`]}),i=t(e),a=new Map,l=0,u=()=>{c?.child===e&&(c=void 0)},d=(i,n)=>{a.get(i)?.(n),a.delete(i),c?.child!==e&&a.size===0&&r(e)},f=e=>{u();for(let i of a.keys())d(i,{error:e})};e.on(`message`,e=>d(e?.id,e)),e.on(`error`,({message:e})=>f(e)),e.on(`close`,(e,n)=>f(`its process ended with ${n??`code ${e}`}${i()}`));for(let i of[e,e.channel,e.stderr])i?.unref();return{child:e,ask:(i,n)=>new Promise(r=>{let t=++l;a.set(t,r),n.addEventListener(`abort`,()=>{u(),d(t,{error:`it was stopped`})}),e.send({id:t,input:i})})}},u=(e,i)=>(c??=l()).ask(e,i);return{call:u,load:e=>u(void 0,e).then(e=>`error`in e?e.error:void 0),close:()=>c&&r(c.child)}}export{a as t};