import{existsSync as ce}from"node:fs";import{mkdir as t,writeFile as n}from"node:fs/promises";import{dirname as r,posix as i}from"node:path";import{E as a,M,k}from"./common-CvwE0pSs.js";import{C,E,N,T,Ut as f,Wt as p,Z,b,et as g,k as _,ot as ee,x as te}from"./policy-CO6BBrHT.js";import{B,Bt as y,Jt as h,Xt as x,Yt as S,f as ne,l as re,qt as c,zt as ie}from"./gate-CLXQx2oE.js";import{u}from"./telemetry-W1E7T2NH.js";import{execFile as d}from"node:child_process";import{promisify as l}from"node:util";function D({histogram:e}){if(!e)return 0;let t=e.buckets.map(e=>Math.log(Math.max(1,N(e))));return Math.sqrt(h(t,e.counts).variance)}function O(e,t,n){let r=Math.exp(-(x(n)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(n*(1-n)/t)/r}function s(e){return[`With this many samples in each run, the smallest regression that is caught 4 times in 5 is about:`,...[e.global,...e.routes].map(({scope:t})=>{let n=e.tolerances.flatMap(n=>{let r=Z(n.metric),i=t.metrics[r.name];if(typeof i!=`number`)return[];let a=function(e,t,n){let r=Z(n.metric),[i,a]=[t.metrics[r.name],t.measures[r.measure]];if(typeof i!=`number`||!a||a.count<8)return;let M=e.compared.flatMap(t=>e.tolerances.filter(({metric:e})=>E(t,Z(e))>0)),k=(1-e.confidence)/M.length,C=A(r,a,{actual:i,allowed:n.relative?n.amount*i:n.amount,level:k});return r.worse===`lower`?C<=i?-C:void 0:r.unit===`share`&&i+C>=1?void 0:C}(e,t,n);return`${r.label} ${a===void 0?`none`:g(a,i,r.unit)}`});return`  ${b(t.labels)} (${k(T(t),`request`)}): ${n.join(`, `)}`}),`Four times the samples show roughly half the size, down to the tolerance.`]}function A(e,t,{actual:n,allowed:r,level:i}){let a=t.count/c(t),M=x(.19999999999999996);if(e.statistic===`percentile`){let k=D(t),C=(x(i/3)+M)*k*Math.sqrt(2/a),E=Math.log1p(r/(n||1))+M*Math.SQRT2*O(k,a,e.percentile);return n*Math.expm1(Math.max(C,E))}let k=x(i)+M,E=Math.sqrt(2*S(t).variance/a),N=r+M*E;if(e.unit===`usd`||!C(t)){let t=e.unit===`usd`&&n>0?1+k*E/n/2:1;return Math.max(N,k*E*t)}let T=e.worse===`higher`?n:1-n,f=Math.asin(Math.sqrt(Math.max(T,.5/a)))+k/Math.sqrt(2*a);return f>=Math.PI/2?1/0:Math.max(N,Math.sin(f)**2-T+1/a)}const j={latency:1.5,cost:1.3,score:.05},o={times:8,calls:2e3},w=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function P(e,t,n,{all:r,routes:i}){let a=r.measures[e.measure]??n,M=n.count/Math.max(c(n),Math.min(c(a),n.count/(n.clusters?.groups??n.count))),k=.001/Math.max(1,i.length/5),E=x(k)*Math.SQRT2;if(e.statistic===`percentile`&&n.histogram){let r=O(D(n),M,e.percentile),{high:i}=ie({histogram:n.histogram,value:t},e.percentile,.05),a=Math.hypot(Math.log(j.latency),E*r);return F(Math.max(t*Math.exp(a),M>=150?i*j.latency:0))}let N=E*Math.sqrt(S(n).variance/M);if(e.unit===`share`){let e=Math.max(t,a.sum/a.count);return Math.min(1,F(Math.max(.01,t+N,y({hits:e*M,count:M},k).high)))}if(e.worse===`higher`){let a=(i.length>0?i:[r]).flatMap(({measures:t})=>t[e.measure]??[]).some(({max:e,sum:t,count:n})=>e>o.times*t/n)?t*Math.min(o.times,o.calls/n.count):0;return F(t+Math.max(a,Math.hypot(t*(j.cost-1),N)))}let T=C(n)?y({hits:t*M,count:M},k).low:1;return Math.max(0,Math.floor(100*Math.min(T,t-Math.max(j.score,N))))/100}function F(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return _(t*(w.find(n=>_(t*n)>=e)??10))}function I(e,t){return E(e,Z(t))>=Math.max(1,Math.min(10,T(e)/2))}const L=`on_partial_data: fail # a run that was only partly measured is a no-go`,R=`confidence: 0.99 # noise blocks at most 1 unchanged run in 100`,z=[`# Only a warning, as a provider's speed drifts from day to day. Make it block, with`,`# "severity: fail", once the base branch has ten runs of history for the gate to learn`,`# that drift from, or if one job measures both base and head.`];function v({scope:e,limits:t}){let{route:n=``}=e.labels;return[`${/^\/[\w./-]*$/.test(n)?n:JSON.stringify(n)}:`,...W(t.map(V))]}function V({metric:e,value:t,actual:n}){return`${e.worse===`higher`?`max`:`min`}_${e.name}: ${e.unit===`share`?U(t):t} # was ${ee(n,e.unit)}`}function H({metric:e,amount:t,relative:n,severity:r}){let{unit:i}=Z(e),a=n?U(t):String(t);return r===`warn`?[...i===`ms`?z:[],`${e}: { tolerance: ${a}, severity: warn }`]:[`${e}: ${a} # ${n?`relative to the baseline`:`an absolute change`}`]}function U(e){return`${_(e*100)}%`}function W(e){return e.map(e=>e&&`  ${e}`)}const G=`# An llm-gate policy. What it does not name is not checked.
${L}
${R}
global:
  min_pass_rate: 70% # a floor, with room for flaky cases; raise it if yours are steady
  max_error_rate: 5% # calls that gave no usable answer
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
`;function K(e){let t=`telemetry`in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${Y(e.config)}`,n=e.prefix?.slice(0,-1),r=n?`
    paths: [${Y(`${n.replace(/[*?+[\]!]/g,`\\$&`)}/**`)}]`:``;return`name: ${Y(n?`llm-gate ${n}`:`llm-gate`)}

on:${n?q:``}
  pull_request:${r}
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${Y(e.branch)}]${r}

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
${`telemetry`in e?J:``}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v1
        with:
          ${t}
          policy: ${Y(e.policy)}${n?`
          key: ${Y(n)}`:``}
${`config`in e?ae:``}`}const q=`
  # A required check that "paths" skips stays pending. If you require this one, remove "paths".`,J=`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`,ae=`        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;function Y(e){return/^[a-z][\w./-]*$/i.test(e)&&!/^(true|false|null)$/i.test(e)?e:JSON.stringify(e)}async function oe(){let[e,t]=await Promise.all([se(),X(`rev-parse`,`--show-prefix`)]);return{branch:e,prefix:t}}async function se(){let e=(await X(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`)).replace(/^origin\//,``)||/^ref: refs\/heads\/(\S+)/.exec(await X(`ls-remote`,`--symref`,`origin`,`HEAD`))?.[1];if(e)return e;let t=(await X(`for-each-ref`,`--format=%(refname:short)`,`refs/heads`)).split(`
`);return[`main`,`master`,`trunk`,`develop`].find(e=>t.includes(e))||await X(`symbolic-ref`,`--short`,`HEAD`)||`main`}function X(...e){return l(d)(`git`,e,{timeout:5e3,env:{...process.env,GIT_TERMINAL_PROMPT:`0`}}).then(({stdout:e})=>e.trim(),()=>``)}const m=`gate.yaml`,Q=`suite.yaml`;async function e({telemetry:e}){let t=await oe(),{contents:n,...r}=e?await le(e,t):ue(t),i=[];for(let[e,t]of Object.entries(n))i.push({path:e,isNew:await et(e,t)});return{...r,files:i}}async function le(e,{branch:t,prefix:n}){let r=ce(m),i=r?await re(m):p,{measured:C,notices:N=[]}=await u(e,{policy:i}),b=function(e){let t=te(e,{}),n=f.global.regression.filter(({metric:e})=>t&&I(t,e));if(!t||n.length===0)throw new M(`Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.`);let r=n.map(({metric:e})=>e),i=e.scopes.filter(({labels:e})=>e.route!==void 0),k=i.filter(e=>i.length>1&&function(e){let{route:t=``}=e.labels;return t!==``&&t===B(t).trim()&&!t.includes(`*`)&&t.length<=200&&T(e)>=30}(e)&&r.some(t=>I(e,t))).sort((e,t)=>T(t)-T(e)||a(e.labels.route??``,t.labels.route??``)).slice(0,20),C=(e,n)=>({scope:e,limits:n.map(n=>function(e,t,n){let r=Z(t),[i,a]=[e.metrics[t],e.measures[r.measure]];if(typeof i!=`number`||!a)throw Error(`${t} was not measured`);return{metric:r,actual:i,value:P(r,i,a,n)}}(e,n,{all:t,routes:k}))}),N=r.filter(e=>k.every(t=>I(t,e))),p=[t,...k].flatMap(e=>r.map(t=>E(e,Z(t)))),b=Math.min(...p.filter(e=>e>0));return{global:C(t,N),routes:k.map(e=>C(e,r.filter(t=>I(e,t)))),tolerances:n,confidence:.99,minSampleSize:Math.min(30,Math.ceil(b/3)),compared:[t,...i],isPartial:[t,...i].some(e=>r.some(t=>function(e,t){let n=Z(t),r=E(e,n),i=T(e)-(n.measure===`error`?0:e.metrics.errors??0);return r>0&&r<.95*i}(e,t)))}}(C),g=function(e){let{global:t,routes:n,tolerances:r,minSampleSize:i}=e;return[`# An llm-gate policy, fitted to ${k(T(t.scope),`request`)}. What it does not name is not checked.`,`# The limits leave room for chance. Tighten them to what your users need.`,``,e.isPartial?`# Many of these records lack a value that is checked. Once they have it, add: on_partial_data: fail`:L,R,``,`# Checked on all traffic, and inherited by the routes.`,`global:`,...W([...t.limits.map(V),`min_sample_size: ${i} # with fewer, nothing is known, which is a no-go`,`# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:`,`# min_groundedness: 0.7`,``,`# How much worse than the base branch a change may be, on all traffic and on each route.`,`# It blocks only when the difference is also too large to be noise.`,...s(e).map(e=>`# ${e}`),`regression:`,...W(r.flatMap(H))]),...n.length>0?[``,`# A route that is named here must have traffic in every run.`,`routes:`]:[],...W(n.flatMap(v)),``].join(`
`)}(b);return{contents:{[m]:g,[$(n)]:K({branch:t,prefix:n,policy:n+m,telemetry:n+de(e)})},command:[`evaluate`,`--telemetry`,...e,`--policy`,m],findings:r?[`To copy into ${m}:`,``,g.trimEnd()]:s(b),notices:N}}function ue({branch:e,prefix:t}){return{contents:{[Q]:`# An llm-gate eval suite: every case is run on every model, and scored.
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
`,[m]:G,[$(t)]:K({branch:e,prefix:t,policy:t+m,config:t+Q})},command:[`run`,`--config`,Q,`--policy`,m],findings:[],notices:[]}}function $(e){return`${e.replace(/[^/]+/g,`..`)}.github/workflows/${[`llm-gate`,...e.match(/[\p{L}\d_]+/gu)??[]].join(`-`)}.yml`}function de([e=``,...t]){let n=i.normalize(e.replaceAll(`\\`,`/`));return t.length===0&&/^\w[\w ./-]*$/.test(n)?n:`telemetry${/\.\w+(\.gz)?$/.exec(n)?.[0]??`.jsonl`}`}async function et(e,i){try{return await t(r(e),{recursive:!0}),await n(e,i,{flag:`wx`}),!0}catch(t){let{code:n,syscall:r}=t;if(n===`EEXIST`&&r===`open`)return!1;throw ne(t,e)}}export{e as initProject};