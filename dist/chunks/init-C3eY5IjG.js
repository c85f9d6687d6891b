import{existsSync as E}from"node:fs";import{mkdir as nn,readFile as n,writeFile as r}from"node:fs/promises";import{dirname as i,posix as a}from"node:path";import{H as o,L,P,b,j}from"./common-B7JZht-H.js";import{M,Nt as f,Ot as p,R as ee,St as m,Tt as h,_t as g,bt as _,en as v,vt as te,wt as y,yt as ne}from"./policy-DcLiHcTt.js";import{C,D as re,Dr as x,Er as S,On as l,Sr as w,Tr as T,Un as e,ar as D,p as ie,rr as ae,wr as oe}from"./gate-jMAMC1K3.js";import{u as se}from"./telemetry-C2Hzk6Ry.js";import{execFile as ce}from"node:child_process";import{promisify as O}from"node:util";function k({histogram:e}){if(!e)return 0;let t=e.buckets.map(e=>Math.log(Math.max(1,f(e))));return Math.sqrt(T(t,e.counts).variance)}function A(e,t,n){let r=Math.exp(-(x(n)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(n*(1-n)/t)/r}const u={latency:1.5,cost:1.3,score:.05},d={times:8,calls:2e3},le=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function N(e,t,n){let r=v(t),[i,a]=[e.metrics[t],e.measures[r.measure]];if(typeof i!=`number`||!a)throw Error(`${t} was not measured`);return{metric:r,actual:i,value:ue(r,i,a,n)}}function ue(e,t,n,{all:r,routes:i}){let a=r.measures[e.measure]??n,o=n.count/Math.max(w(n),Math.min(w(a),n.count/(n.clusters?.groups??n.count))),L=.001/Math.max(1,i.length/5),P=x(L)*Math.SQRT2;if(e.statistic===`percentile`&&n.histogram){let r=A(k(n),o,e.percentile),{high:i}=ae({histogram:n.histogram,value:t},e.percentile,.05),a=Math.hypot(Math.log(u.latency),P*r);return c(Math.max(t*Math.exp(a),o>=150?i*u.latency:0))}let b=P*Math.sqrt(S(n).variance/o);if(e.measure===`error`){let e=Math.max(t,a.sum/a.count);return Math.min(1,c(Math.max(.01,t+b,D({hits:e*o,count:o},L).high)))}if(e.worse===`higher`){let a=(i.length>0?i:[r]).flatMap(({measures:t})=>t[e.measure]??[]).some(({max:e,sum:t,count:n})=>e>d.times*t/n)?t*Math.min(d.times,d.calls/n.count):0;return c(t+Math.max(a,Math.hypot(t*(u.cost-1),b)))}let j=m(n)?D({hits:t*o,count:o},L).low:1;return Math.max(0,Math.floor(100*Math.min(j,t-Math.max(u.score,b))))/100}function c(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return p(t*(le.find(n=>p(t*n)>=e)??10))}const de=e(g)?.value??0,F={metric:`avg_latency_ms`,amount:4,relative:!0,severity:`fail`},et={metric:`pass_rate`,amount:.02,relative:!1,severity:`fail`};function I(e,t){return h(e,v(t))>=Math.max(1,Math.min(10,y(e)/2))}function s(e){return[`With this many samples in each run, the smallest regression that is caught 4 times in 5 is about:`,...[e.global,...e.routes].map(({scope:t})=>{let n=e.tolerances.flatMap(n=>{let r=v(n.metric),i=t.metrics[r.name];if(typeof i!=`number`||n===F)return[];let a=function(e,t,n){let r=v(n.metric),[i,a]=[t.metrics[r.name],t.measures[r.measure]];if(typeof i!=`number`||!a||a.count<8)return;let o=e.compared.flatMap(t=>e.tolerances.filter(({metric:e})=>h(t,v(e))>0)),L=(1-e.confidence)/o.length,P=R(r,a,{actual:i,allowed:n.relative?n.amount*i:n.amount,level:L});return r.worse===`lower`?P<=i?-P:void 0:r.unit===`share`&&i+P>=1?void 0:P}(e,t,n);return`${r.label} ${a===void 0?`none`:M(a,i,r.unit)}`});return`  ${ne(t.labels)} (${P(y(t),`request`)}): ${n.join(`, `)}`}),`Four times the samples show roughly half the size, down to the tolerance.`]}function R(e,t,{actual:n,allowed:r,level:i}){let a=t.count/w(t),o=x(.19999999999999996);if(e.statistic===`percentile`){let L=k(t),P=(x(i/3)+o)*L*Math.sqrt(2/a),b=Math.log1p(r/(n||1))+o*Math.SQRT2*A(L,a,e.percentile);return n*Math.expm1(Math.max(P,b))}let L=x(i)+o,P=Math.sqrt(2*S(t).variance/a),b=r+o*P;if(e.unit===`usd`||!m(t)){let t=e.unit===`usd`&&n>0?1+L*P/n/2:1;return Math.max(b,L*P*t)}let j=e.worse===`higher`?n:1-n,M=Math.asin(Math.sqrt(Math.max(j,.5/a)))+L/Math.sqrt(2*a);return M>=Math.PI/2?1/0:Math.max(b,Math.sin(M)**2-j+1/a)}const z=`confidence: 0.99 # noise blocks at most 1 unchanged run in 100`,B=[`# Only a warning, as a provider's speed drifts from day to day. Make it block, with`,`# "severity: fail", once the base branch has ten runs of history for the gate to learn`,`# that drift from, or if one job measures both base and head.`],V=[`# Every route is compared with the base branch already. To give one limits too, uncomment it.`,`# A route that is named here must have min_sample_size requests in every run.`];function tt({scope:e,limits:t}){let{route:n=``}=e.labels;return[`${/^\/[\w./-]*$/.test(n)?n:JSON.stringify(n)}:`,...W(t.map(H))]}function H({metric:e,value:t,actual:n,severity:r}){let i=`${e.worse===`higher`?`max`:`min`}_${e.name}`,a=e.unit===`share`?U(t):t;return`${i}: ${r?`{ limit: ${a}, severity: ${r} }`:a} # was ${ee(n,e.unit)}`}function nt({metric:e,amount:t,relative:n,severity:r}){let{unit:i}=v(e),a=n?U(t):String(t);return r===`warn`?[...i===`ms`?B:[],`${e}: { tolerance: ${a}, severity: warn }`]:[`${e}: ${a} # ${n?`relative to the baseline`:`an absolute change`}`]}function U(e){return`${p(e*100)}%`}function W(e){return e.map(e=>e&&`  ${e}`)}const G=`# An llm-gate eval suite: every case is run on every model, and scored.
name: support-answers
`,K=`cases:
  - id: refund
    question: Can I send back a jacket that does not fit?
    required_terms: [30 days]
    forbidden_terms: [store credit only]
  - id: password
    question: I cannot sign in.
    expected_keywords: [password, email]
  - id: order-status
    question: Reply with JSON that gives the intent and the order of "Where is A-1042?"
    evaluators:
      - { type: valid_json, required: true }
      - { type: contains, value: A-1042 }
`,rt={python:{file:`gate_app.py`,target:`provider: python, module: "gate_app.py:answer"`,code:`"""llm-gate calls this for each case. It sees your application's model calls, tools and cost by itself."""


def answer(case: dict) -> str:
    # EDIT: call your own function, which needs no change. The answers below measure nothing of yours.
    #     from my_app import ask
    #     return ask(case["prompt"])
    return {
        "refund": "You can return it within 30 days for a full refund.",
        "password": "We will email you a link to reset your password.",
        "order-status": '{"intent": "order_status", "order": "A-1042"}',
    }[case["case_id"]]
`},javascript:{file:`gate-app.mjs`,target:`provider: module, module: gate-app.mjs`,code:`// llm-gate calls this for each case. It sees your application's model calls, tools and cost by itself.

export default async function answer(input) {
  // EDIT: call your own function, which needs no change and may be TypeScript. The answers below measure nothing of yours.
  //   const { ask } = await import('./src/app.js');
  //   return ask(input.prompt);
  return {
    refund: 'You can return it within 30 days for a full refund.',
    password: 'We will email you a link to reset your password.',
    'order-status': '{"intent": "order_status", "order": "A-1042"}',
  }[input.case_id];
}
`}};function q(e){return`# An llm-gate policy.
${z}
global:
  ${e?H(function(e){let t=_(e,{});if(typeof t?.metrics.pass_rate!=`number`)throw new L(`The report has no pass rate to fit a floor to. Give the report of a suite that has evaluators.`);return N(t,`pass_rate`,{all:t,routes:[]})}(e)):`min_pass_rate: { limit: 70%, severity: warn } # a guess; "llm-gate init --baseline report.json" fits one that blocks`}
  # By default no more than 5% of calls may fail, beyond chance. For a limit of your own, add:
  # max_error_rate: 5%
  max_newly_failing: 0 # cases that passed reliably on the base branch, and fail their reruns now

  # How much worse than the base branch a change may be. It blocks only when the difference is also
  # too large to be noise.
  regression:
    avg_quality: 0.02 # an absolute change
    # With a real model, add:
    # avg_cost_usd: 10%
    # Start latency as a warning, as a provider's speed drifts from day to day. Make it block once
    # the base branch has ten runs of history.
    # p95_latency_ms: { tolerance: 10%, severity: warn }
`}function it(e){let{folder:t,versionFile:n}=e,r=(e,n)=>({run:e,"working-directory":t.slice(0,-1)||void 0,env:n}),i=(e,t)=>({uses:`actions/setup-${e}@v6`,with:n?{[`${e}-version-file`]:n}:{[`${e}-version`]:t}}),[a,o]=[i(`python`,`3.13`),i(`node`,`24`)];switch(e.manager){case`uv`:return[{uses:`astral-sh/setup-uv@v7`},r(`uv sync`)];case`poetry`:return[a,{run:`pipx install poetry`},r(`poetry install --no-root`,{POETRY_VIRTUALENVS_IN_PROJECT:`true`})];case`pip`:{let{source:t}=e;return t?[a,r(`pip install ${t===`.`?`-e`:`-r`} ${t}`)]:[a]}case`npm`:return[o,r(e.isLocked?`npm ci`:`npm install`)];case`pnpm`:return[{uses:`pnpm/action-setup@v4`,with:e.isPinned?{package_json_file:`${t}package.json`}:{version:`10`}},o,r(`pnpm install --frozen-lockfile`)];case`yarn`:return e.isClassic?[o,r(`yarn install --frozen-lockfile`)]:[o,{run:`corepack enable`},r(`yarn install --immutable`,{YARN_NODE_LINKER:`node-modules`})]}}function at(e){return`      - ${Object.entries(e).flatMap(([e,t])=>t===void 0?[]:typeof t==`string`?`${e}: ${e===`working-directory`?J(t):t}`:[`${e}:`,...Object.entries(t).map(([e,t])=>`  ${e}: ${J(t)}`)]).join(`
        `)}
`}function J(e){return/^\.?[a-z](:?[\w./-])*$/i.test(e)&&!/^(true|false|null|\.inf|\.nan)$/i.test(e)?e:JSON.stringify(e)}const ot=[`yaml`,`yml`,`json`,`js`,`cjs`,`mjs`,`ts`,`cts`,`mts`].map(e=>`promptfooconfig.${e}`),Y=[`pyproject.toml`,`requirements.txt`,`setup.py`],st=/^(ai|openai|langchain|llamaindex|@(ai-sdk|anthropic-ai|langchain|mastra|openai)\/.+|@google\/genai)$/;async function ct(e){let t=new dt(e),n=await lt(t),r=t.nearest(`package.json`),{dependencies:i,devDependencies:a,workspaces:L}=await t.manifest(r),P=Object.keys({__proto__:Object.prototype,...o(i),...o(a)}),b=L!==void 0||P.some(e=>e!==`llm-gate`),j=r!==void 0&&b?await ut(t,r):void 0,M=(r?.length??-1)-(t.nearest(...Y)?.length??-1);return{language:M>0||M===0&&P.some(e=>st.test(e))?`javascript`:n&&`python`,toolchains:[n,j].filter(e=>e!==void 0),promptfooConfig:ot.find(e=>E(e))}}async function lt(e){let t=e.nearest(...Y);if(t===void 0)return;let n=await e.read(`${t}pyproject.toml`),r={folder:t,versionFile:e.find(`.python-version`)};if(e.has(`${t}uv.lock`))return{__proto__:Object.prototype,...r,manager:`uv`};if(e.has(`${t}poetry.lock`)||/^\[tool\.poetry[.\]]/m.test(n))return{__proto__:Object.prototype,...r,manager:`poetry`};if(e.has(`${t}requirements.txt`))return{__proto__:Object.prototype,...r,manager:`pip`,source:`requirements.txt`};if(e.find(`uv.lock`)||/^\[tool\.uv[.\]]/m.test(n))return{__proto__:Object.prototype,...r,manager:`uv`};let i=/^\[(project|build-system)\]/m.test(n)||e.has(`${t}setup.py`);return{__proto__:Object.prototype,...r,manager:`pip`,source:i?`.`:void 0}}async function ut(e,t){let n=e.nearest(`pnpm-lock.yaml`,`yarn.lock`,`package-lock.json`,`npm-shrinkwrap.json`)??t,r={folder:n,versionFile:e.find(`.nvmrc`,`.node-version`)},[i,a]=String((await e.manifest(n)).packageManager??``).split(`@`),o=(t,r)=>(!i||i===t)&&e.has(n+r);return o(`pnpm`,`pnpm-lock.yaml`)?{__proto__:Object.prototype,...r,manager:`pnpm`,isPinned:!!i}:o(`yarn`,`yarn.lock`)?{__proto__:Object.prototype,...r,manager:`yarn`,isClassic:a?a.startsWith(`1.`):!e.has(`${n}.yarnrc.yml`)}:{__proto__:Object.prototype,...r,manager:`npm`,isLocked:e.has(`${n}package-lock.json`)||e.has(`${n}npm-shrinkwrap.json`)}}var dt=class{root;folders;constructor(e){let t=e.match(/[^/]+\//g)??[];this.root=`../`.repeat(t.length),this.folders=[...t.map((e,n)=>t.slice(0,t.length-n).join(``)),``]}has(e){return E(a.join(this.root,e))}nearest(...e){return this.folders.find(t=>e.some(e=>this.has(t+e)))}find(...e){return this.folders.flatMap(t=>e.map(e=>t+e)).find(e=>this.has(e))}async read(e){return this.has(e)?new TextDecoder().decode(await n(a.join(this.root,e))):``}async manifest(e){return o(e===void 0?void 0:b((await this.read(`${e}package.json`)).trim()))}};async function en(){let[e,t]=await Promise.all([tn(),X(`rev-parse`,`--show-prefix`)]);return{branch:e,prefix:t}}async function tn(){let e=(await X(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`)).replace(/^origin\//,``)||/^ref: refs\/heads\/(\S+)/.exec(await X(`ls-remote`,`--symref`,`origin`,`HEAD`))?.[1];if(e)return e;let t=(await X(`for-each-ref`,`--format=%(refname:short)`,`refs/heads`)).split(`
`);return[`main`,`master`,`trunk`,`develop`].find(e=>t.includes(e))||await X(`symbolic-ref`,`--short`,`HEAD`)||`main`}function X(...e){return O(ce)(`git`,e,{timeout:5e3,env:{__proto__:Object.prototype,...process.env,GIT_TERMINAL_PROMPT:`0`}}).then(({stdout:e})=>e.trim(),()=>``)}const Z=`gate.yaml`,Q=`suite.yaml`;async function t({telemetry:e,baseline:t}){if(e&&t)throw new L(`init fits a policy to either --telemetry or --baseline. Give one of them.`);let n=await en(),r={__proto__:Object.prototype,...n,...await ct(n.prefix)},{contents:i,...a}=e?await rn(e,r):t?await an(t,r):function(e){let{prefix:t,language:n,toolchains:r,promptfooConfig:i}=e,a=E(Q),o=!a&&i||Q,L=r.map(({manager:e})=>e),P=L.includes(`poetry`)&&!E(`.venv`);return{contents:{__proto__:Object.prototype,...o===Q&&function(e,t){if(!t)return{[e]:[G,`models:
  # EDIT: a mock gives these answers with no key. It measures nothing of yours, so replace it.
  - id: assistant
    provider: mock
    mock_responses:
      refund: You can return it within 30 days for a full refund.
      password: Choose "Forgot password" on the sign-in page, and we will email you a link.
      order-status: '{"intent": "order_status", "order": "A-1042"}'
  # A model, with its key in OPENAI_API_KEY:
  # - { id: gpt-6-luna, provider: openai }

prompt: |
  You answer the customers of an online shop. Returns are accepted for 30 days.
  {{ question }}
`,K].join(`
`)};let{file:n,target:r,code:i}=rt[t],a=`models:
  # EDIT: call your application from ${n}, and then replace the cases with questions of your own.
  - { id: app, ${r} }
`;return{[e]:[G,a,K].join(`
`),[n]:i}}(Q,a?void 0:n),[Z]:q(),...$(e,{config:t+o})},command:[`run`,`--config`,o,`--policy`,Z],findings:[o!==Q&&`Found ${o}, which runs as it is. Give the workflow the keys of its providers.`,L.length>0&&`Found a project whose dependencies are installed with ${L.join(` and `)}.`,P&&`Start llm-gate with "poetry run", so that your application finds them.`].filter(e=>e!==!1),notices:[]}}(r),o=[];for(let[e,t]of Object.entries(i))o.push({path:e,isNew:await sn(e,t)});return{__proto__:Object.prototype,...a,files:o}}async function rn(e,t){let n=E(Z),r=n?await ie(Z):te,{measured:i,notices:a=[]}=await se(e,{policy:r}),o=function(e){let t=_(e,{}),n=t?function(e){let t=g.global.regression.filter(({metric:t})=>I(e,t)),n=e.measures.passed&&!t.some(({metric:e})=>e===`avg_quality`);return[...t,...I(e,F.metric)?[F]:[],...n?[et]:[]]}(t):[];if(!t||n.length===0)throw new L(`Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.`);let r=n.filter(e=>e!==F).map(({metric:e})=>e),i=e.scopes.filter(({labels:e})=>e.route!==void 0),a=i.filter(e=>i.length>1&&function(e){let{route:t=``}=e.labels;return t!==``&&t===l(t).trim()&&!t.includes(`*`)&&t.length<=200&&y(e)>=30}(e)&&r.some(t=>I(e,t))).sort((e,t)=>y(t)-y(e)||j(e.labels.route??``,t.labels.route??``)).slice(0,20),o=(e,n)=>({scope:e,limits:n.map(n=>({__proto__:Object.prototype,...N(e,n,{all:t,routes:a}),severity:`warn`}))}),P=r.filter(e=>a.every(t=>I(t,e))),b=[t,...a].flatMap(e=>r.map(t=>h(e,v(t)))),M=Math.min(...b.filter(e=>e>0)),f=[t,...i].some(({metrics:e})=>(e.error_rate??0)>de),p=e=>e.filter(e=>e!==`error_rate`);return{global:o(t,[...p(P),...f?[`error_rate`]:[]]),routes:a.map(e=>o(e,p(r).filter(t=>I(e,t)))),tolerances:n,confidence:.99,minSampleSize:Math.min(30,Math.ceil(M/3)),compared:[t,...i],isPartial:[t,...i].some(e=>[...r,`error_rate`].some(t=>function(e,t){let n=v(t),r=h(e,n),i=y(e)-(n.measure===`error`?0:e.metrics.errors??0);return r>0&&r<.95*i}(e,t)))}}(i),b=function(e){let{global:t,routes:n,tolerances:r,minSampleSize:i}=e;return[`# An llm-gate policy, fitted to ${P(y(t.scope),`request`)}.`,`# One sample cannot show how far traffic drifts, so the limits only warn. Set them to what your`,`# users need, and take out "severity: warn" to make them block.`,``,...e.isPartial?[`on_partial_data: warn # many of these records lack a value that is checked; remove this line once they have it`]:[],z,``,`# Checked on all traffic, and inherited by the routes.`,`global:`,...W([...t.limits.map(H),`min_sample_size: ${i} # with fewer, nothing is known, which is a no-go`,`# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:`,`# min_groundedness: 0.7`,``,`# How much worse than the base branch a change may be, on all traffic and on each route.`,`# It blocks only when the difference is also too large to be noise.`,...s(e).map(e=>`# ${e}`),`regression:`,...W(r.flatMap(nt))]),...n.length>0?[``,...V,`# routes:`]:[],...W(n.flatMap(tt)).map(e=>`# ${e}`),``].join(`
`)}(o);return{contents:{[Z]:b,...$(t,{telemetry:t.prefix+on(e)})},command:[`evaluate`,`--telemetry`,...e,`--policy`,Z],findings:n?[`To copy into ${Z}:`,``,b.trimEnd()]:s(o),notices:a}}async function an(e,t){let n=await C(e),r=n.shard?`it is only one shard`:n.cases?oe(n):`it is not of a suite`;if(r)throw new L(`${e} cannot be fitted to: ${r}. Give the report of a whole, healthy run of your suite.`);let i=q(n),a=n.provenance.inputs.find(({format:e})=>e===`suite`)?.path??Q;return{contents:{[Z]:i,...$(t,{config:t.prefix+a})},command:[`run`,`--config`,a,`--policy`,Z,`--baseline`,e],findings:E(Z)?[`To copy into ${Z}:`,``,i.trimEnd()]:[],notices:[]}}function $({branch:e,prefix:t,toolchains:n},r){return{[`${t.replace(/[^/]+/g,`..`)}.github/workflows/${[`llm-gate`,...t.match(/[\p{L}\d_]+/gu)??[]].join(`-`)}.yml`]:function(e){let t=`telemetry`in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${J(e.config)}`,n=e.prefix?.slice(0,-1),r=n?`
    paths: [${J(`${n.replace(/[*?+[\]!]/g,`\\$&`)}/**`)}]`:``;return`name: ${J(n?`llm-gate ${n}`:`llm-gate`)}

on:${n?`
  # A required check that "paths" skips stays pending. If you require this one, remove "paths".`:``}
  pull_request:${r}
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${J(e.branch)}]${r}
  workflow_dispatch: # to record a baseline by hand, as when the last has expired

permissions:
  contents: read # the checkout
  actions: read # the baseline
  pull-requests: write # the comment

jobs:
  gate:${n?`
    # A required check goes by this name, so it must differ from that of every other job.
    name: ${J(`gate (${n})`)}`:``}
    runs-on: ubuntu-latest
${`telemetry`in e?`    env:
      TELEMETRY: ${J(e.telemetry)}
`:``}    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${`config`in e?`          # fetch-depth: 0 # for a git baseline, below
`:``}${e.toolchains.flatMap(it).map(at).join(``)}${`telemetry`in e?`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`:``}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v2
        with:
          ${t}
          policy: ${J(e.policy)}${n?`
          key: ${J(n)}`:``}
${`config`in e?function(e){return`          # To pay only for the model calls that a pull request changes:
          # replay: true
          # In the first week, with little history, run the base branch too. It needs fetch-depth above.
          # baseline: ${J(`git:${e}`)}
        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`}(e.branch):``}`}({branch:e,prefix:t,toolchains:n,policy:t+Z,...r})}}function on([e=``,...t]){let n=a.normalize(e.replaceAll(`\\`,`/`));return t.length===0&&/^\w[\w ./-]*$/.test(n)?n:`telemetry${/\.\w+(\.gz)?$/.exec(n)?.[0]??`.jsonl`}`}async function sn(e,t){try{return await nn(i(e),{recursive:!0}),await r(e,t,{flag:`wx`}),!0}catch(t){let{code:n,syscall:r}=t;if(n===`EEXIST`&&r===`open`)return!1;throw re(t,e)}}export{t as initProject};