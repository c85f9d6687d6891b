import{existsSync as oe}from"node:fs";import{mkdir as t,writeFile as n}from"node:fs/promises";import{dirname as r,posix as i}from"node:path";import{c as a,d as o,p}from"./common-C9FzueyV.js";import{Bt as c,Gt as S,Ht as u,Jn as d,Jt as b,Lt as s,Mt as m,Rt as h,Ut as g,Wt as ee,Xt as _,Yt as v,Zt as y,f,jt as x,l,qn as te,qt as C,un as w,z as ne,zt as T}from"./gate-CAtaoJJ3.js";import{r as E}from"./telemetry-BqWFnGbb.js";import{execFile as D}from"node:child_process";import{promisify as O}from"node:util";function k({histogram:e}){if(!e)return 0;let t=e.buckets.map(e=>Math.log(Math.max(1,y(e))));return Math.sqrt(h(t,e.counts).variance)}function A(e,t,n){let r=Math.exp(-(c(n)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(n*(1-n)/t)/r}function j(e){return[`With this many samples a side, the smallest regression that is caught 4 times in 5 is about:`,...[e.global,...e.routes].map(({scope:t})=>{let n=e.tolerances.flatMap(n=>{let r=w(n.metric),i=t.metrics[r.name];if(typeof i!=`number`)return[];let a=function(e,t,n){let r=w(n.metric),[i,a]=[t.metrics[r.name],t.measures[r.measure]];if(typeof i!=`number`||!a||a.count<8)return;let o=e.compared.flatMap(t=>e.tolerances.filter(({metric:e})=>v(t,w(e))>0)),p=(1-e.confidence)/o.length,c=M(r,a,{actual:i,allowed:n.relative?n.amount*i:n.amount,level:p});return r.worse===`lower`?c<=i?-c:void 0:r.unit===`share`&&i+c>=1?void 0:c}(e,t,n);return`${r.label} ${a===void 0?`none`:u(a,i,r.unit)}`});return`  ${ee(t.labels)} (${o(b(t),`request`)}): ${n.join(`, `)}`}),`Four times the samples show roughly half the size, down to the tolerance.`]}function M(e,t,{actual:n,allowed:r,level:i}){let a=t.count/s(t),o=c(.19999999999999996);if(e.statistic===`percentile`){let p=k(t),S=(c(i/3)+o)*p*Math.sqrt(2/a),u=Math.log1p(r/(n||1))+o*Math.SQRT2*A(p,a,e.percentile);return n*Math.expm1(Math.max(S,u))}let p=c(i)+o,S=Math.sqrt(2*T(t).variance/a),u=r+o*S;if(e.unit===`usd`||!C(t)){let t=e.unit===`usd`&&n>0?1+p*S/n/2:1;return Math.max(u,p*S*t)}let d=e.worse===`higher`?n:1-n,b=Math.asin(Math.sqrt(Math.max(d,.5/a)))+p/Math.sqrt(2*a);return b>=Math.PI/2?1/0:Math.max(u,Math.sin(b)**2-d+1/a)}const N={latency:1.5,cost:1.3,score:.05},P={times:8,calls:2e3},re=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function ie(e,t,n,{all:r,routes:i}){let a=r.measures[e.measure]??n,o=n.count/Math.max(s(n),Math.min(s(a),n.count/(n.clusters?.groups??n.count))),p=.001/Math.max(1,i.length/5),S=c(p)*Math.SQRT2;if(e.statistic===`percentile`&&n.histogram){let r=A(k(n),o,e.percentile),{high:i}=x({histogram:n.histogram,value:t},e.percentile,.05),a=Math.hypot(Math.log(N.latency),S*r);return F(Math.max(t*Math.exp(a),o>=150?i*N.latency:0))}let u=S*Math.sqrt(T(n).variance/o);if(e.unit===`share`){let e=Math.max(t,a.sum/a.count);return Math.min(1,F(Math.max(.01,t+u,m({hits:e*o,count:o},p).high)))}if(e.worse===`higher`){let a=(i.length>0?i:[r]).flatMap(({measures:t})=>t[e.measure]??[]).some(({max:e,sum:t,count:n})=>e>P.times*t/n)?t*Math.min(P.times,P.calls/n.count):0;return F(t+Math.max(a,Math.hypot(t*(N.cost-1),u)))}let d=C(n)?m({hits:t*o,count:o},p).low:1;return Math.max(0,Math.floor(100*Math.min(d,t-Math.max(N.score,u))))/100}function F(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return _(t*(re.find(n=>_(t*n)>=e)??10))}function I(e,t){return v(e,w(t))>=Math.max(1,Math.min(10,b(e)/2))}const L=`on_partial_data: fail # a run that was only partly measured is a no-go`,R=`confidence: 0.99 # noise blocks at most 1 unchanged run in 100`,z=[`# Only a warning, as a provider's speed drifts from day to day. Make it block, with`,`# "severity: fail", once the base branch has ten runs of history for the gate to learn`,`# that drift from, or if one job measures both base and head.`];function B({scope:e,limits:t}){let{route:n=``}=e.labels;return[`${/^\/[\w./-]*$/.test(n)?n:JSON.stringify(n)}:`,...W(t.map(V))]}function V({metric:e,value:t,actual:n}){return`${e.worse===`higher`?`max`:`min`}_${e.name}: ${e.unit===`share`?U(t):t} # was ${g(n,e.unit)}`}function H({metric:e,amount:t,relative:n,severity:r}){let{unit:i}=w(e),a=n?U(t):String(t);return r===`warn`?[...i===`ms`?z:[],`${e}: { tolerance: ${a}, severity: warn }`]:[`${e}: ${a} # ${n?`relative to the baseline`:`an absolute change`}`]}function U(e){return`${_(e*100)}%`}function W(e){return e.map(e=>e&&`  ${e}`)}const G=`# An llm-gate policy. What it does not name is not checked.
${L}
${R}
global:
  min_pass_rate: 70% # a floor, with room for flaky cases; raise it if yours are steady
  max_error_rate: 5% # calls that gave no usable answer

  # How much worse than the base branch a change may be. It blocks only when the difference is also
  # too large to be noise, which takes at least seven cases that get worse. Cases that passed on the
  # base branch and fail now are always listed.
  regression:
    avg_quality: 0.02 # an absolute change
    # With a real model, add:
    # avg_cost_usd: 10%
    # Start latency as a warning, as a provider's speed drifts from day to day. Make it block once
    # the base branch has ten runs of history.
    # p95_latency_ms: { tolerance: 10%, severity: warn }
`;function K(e){let t=`telemetry`in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${Y(e.config)}`;return`name: llm-gate

on:
  pull_request:
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${Y(e.branch)}]

permissions:
  contents: read # the checkout
  actions: read # the baseline
  pull-requests: write # the comment

jobs:
  gate:
    runs-on: ubuntu-latest
${`telemetry`in e?`    env:
      TELEMETRY: ${Y(e.telemetry)}
`:``}    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${`telemetry`in e?q:``}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v1
        with:
          ${t}
          policy: ${Y(e.policy)}
${`config`in e?J:``}`}const q=`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`,J=`        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;function Y(e){return/^[a-z][\w./-]*$/i.test(e)&&!/^(true|false|null)$/i.test(e)?e:JSON.stringify(e)}async function ae(){let[e,t,n]=await Promise.all([X(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`),X(`for-each-ref`,`--count=1`,`--format=%(refname:short)`,`refs/heads/main`,`refs/heads/master`),X(`rev-parse`,`--show-prefix`)]);return{branch:e.replace(/^origin\//,``)||t||`main`,prefix:n}}function X(...e){return O(D)(`git`,e).then(({stdout:e})=>e.trim(),()=>``)}const Z=`gate.yaml`,Q=`suite.yaml`,$=`.github/workflows/llm-gate.yml`;async function e({telemetry:e}){let t=await ae(),{contents:n,notices:r,...i}=e?await se(e,t):ce(t),a=[];for(let[e,t]of Object.entries(n))a.push({path:e,isNew:await ue(e,t)});let o=t.prefix?[{level:`warning`,message:`GitHub reads workflows only at the repository's root. Move this one there: its paths already start from it.`,source:{file:$}}]:[];return{...i,files:a,notices:[...r,...o]}}async function se(e,{branch:t,prefix:n}){let r=oe(Z),i=r?await l(Z):d,{measured:c,notices:u=[]}=await E(e,{policy:i}),s=function(e){let t=S(e,{}),n=te.global.regression.filter(({metric:e})=>t&&I(t,e));if(!t||n.length===0)throw new p(`Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.`);let r=n.map(({metric:e})=>e),i=e.scopes.filter(({labels:e})=>e.route!==void 0),o=i.filter(e=>i.length>1&&function(e){let{route:t=``}=e.labels;return t!==``&&t===ne(t).trim()&&!t.includes(`*`)&&t.length<=200&&b(e)>=30}(e)&&r.some(t=>I(e,t))).sort((e,t)=>b(t)-b(e)||a(e.labels.route??``,t.labels.route??``)).slice(0,20),c=(e,n)=>({scope:e,limits:n.map(n=>function(e,t,n){let r=w(t),[i,a]=[e.metrics[t],e.measures[r.measure]];if(typeof i!=`number`||!a)throw Error(`${t} was not measured`);return{metric:r,actual:i,value:ie(r,i,a,n)}}(e,n,{all:t,routes:o}))}),u=r.filter(e=>o.every(t=>I(t,e))),d=[t,...o].flatMap(e=>r.map(t=>v(e,w(t)))),s=Math.min(...d.filter(e=>e>0));return{global:c(t,u),routes:o.map(e=>c(e,r.filter(t=>I(e,t)))),tolerances:n,confidence:.99,minSampleSize:Math.min(30,Math.ceil(s/3)),compared:[t,...i],isPartial:[t,...i].some(e=>r.some(t=>function(e,t){let n=w(t),r=v(e,n),i=b(e)-(n.measure===`error`?0:e.metrics.errors??0);return r>0&&r<.95*i}(e,t)))}}(c),m=function(e){let{global:t,routes:n,tolerances:r,minSampleSize:i}=e;return[`# An llm-gate policy, fitted to ${o(b(t.scope),`request`)}. What it does not name is not checked.`,`# The limits leave room for chance. Tighten them to what your users need.`,``,e.isPartial?`# Many of these records lack a value that is checked. Once they have it, add: on_partial_data: fail`:L,R,``,`# Checked on all traffic, and inherited by the routes.`,`global:`,...W([...t.limits.map(V),`min_sample_size: ${i} # with fewer, nothing is known, which is a no-go`,`# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:`,`# min_groundedness: 0.7`,``,`# How much worse than the base branch a change may be, on all traffic and on each route.`,`# It blocks only when the difference is also too large to be noise.`,...j(e).map(e=>`# ${e}`),`regression:`,...W(r.flatMap(H))]),...n.length>0?[``,`# A route that is named here must have traffic in every run.`,`routes:`]:[],...W(n.flatMap(B)),``].join(`
`)}(s);return{contents:{[Z]:m,[$]:K({branch:t,policy:n+Z,telemetry:n+le(e)})},command:[`evaluate`,`--telemetry`,...e,`--policy`,Z],findings:r?[`To copy into ${Z}:`,``,m.trimEnd()]:j(s),notices:u}}function ce({branch:e,prefix:t}){return{contents:{[Q]:`# An llm-gate eval suite: every case is run on every model, and scored.
name: support-answers

models:
  # EDIT: a mock gives these answers with no key. It measures nothing of yours, so replace it.
  - id: assistant
    provider: mock
    mock_responses:
      refund: You can return it within 30 days for a full refund.
      password: Choose "Forgot password" on the sign-in page, and we will email you a link.
      order-status: '{"intent": "order_status", "order": "A-1042"}'
  # A model, with its key in OPENAI_API_KEY:
  # - { id: gpt-4o-mini, provider: openai }

prompt: |
  You answer the customers of an online shop. Returns are accepted for 30 days.
  {{ question }}

cases:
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
`,[Z]:G,[$]:K({branch:e,policy:t+Z,config:t+Q})},command:[`run`,`--config`,Q,`--policy`,Z],findings:[],notices:[]}}function le([e=``,...t]){let n=i.normalize(e.replaceAll(`\\`,`/`));return t.length===0&&/^\w[\w ./-]*$/.test(n)?n:`telemetry${/\.\w+(\.gz)?$/.exec(n)?.[0]??`.jsonl`}`}async function ue(e,i){try{return await t(r(e),{recursive:!0}),await n(e,i,{flag:`wx`}),!0}catch(t){let{code:n,syscall:r}=t;if(n===`EEXIST`&&r===`open`)return!1;throw f(t,e)}}export{e as initProject};