import{existsSync as te}from"node:fs";import{mkdir as t,writeFile as n}from"node:fs/promises";import{dirname as r,posix as i}from"node:path";import{c as a,d,p}from"./common-C9FzueyV.js";import{$,Dt as v,Z,at as o,ct as h,dt as s,et as m,f,ft as g,j,l,ln as y,lt as b,mt as x,ot as S,pt as C,st as w,un as T,ut as E}from"./gate-D3NSP8kn.js";import{r as ee}from"./telemetry-CxL4EPKS.js";import{execFile as D}from"node:child_process";import{promisify as O}from"node:util";function k({histogram:e}){if(!e)return 0;let t=e.buckets.map(e=>Math.log(Math.max(1,x(e))));return Math.sqrt(o(t,e.counts).variance)}function A(e,t,n){let r=Math.exp(-(w(n)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(n*(1-n)/t)/r}function _(e){return[`With this many samples a side, the smallest regression that is caught 4 times in 5 is about:`,...[e.global,...e.routes].map(({scope:t})=>{let n=e.tolerances.flatMap(n=>{let r=v(n.metric),i=t.metrics[r.name];if(typeof i!=`number`)return[];let a=function(e,t,n){let r=v(n.metric),[i,a]=[t.metrics[r.name],t.measures[r.measure]];if(typeof i!=`number`||!a||a.count<8)return;let d=e.compared.flatMap(t=>e.tolerances.filter(({metric:e})=>g(t,v(e))>0)),p=(1-T.confidence)/d.length,$=M(r,a,{actual:i,allowed:n.relative?n.amount*i:n.amount,level:p});return r.worse===`lower`?$<=i?-$:void 0:r.unit===`share`&&i+$>=1?void 0:$}(e,t,n);return`${r.label} ${a===void 0?`none`:$(a,i,r.unit)}`});return`  ${h(t.labels)} (${d(s(t),`request`)}): ${n.join(`, `)}`}),`Four times the samples show roughly half the size, down to the tolerance.`]}function M(e,t,{actual:n,allowed:r,level:i}){let{count:a}=t,d=w(.19999999999999996);if(e.statistic===`percentile`){let p=k(t),$=(w(i/3)+d)*p*Math.sqrt(2/a),v=Math.log1p(r/(n||1))+d*Math.SQRT2*A(p,a,e.percentile);return n*Math.expm1(Math.max($,v))}let p=w(i)+d,$=Math.sqrt(2*S(t).variance/a),v=r+d*$;if(e.unit===`usd`||!E(t)){let t=e.unit===`usd`&&n>0?1+p*$/n/2:1;return Math.max(v,p*$*t)}let Z=e.worse===`higher`?n:1-n,o=Math.asin(Math.sqrt(Math.max(Z,.5/a)))+p/Math.sqrt(2*a);return o>=Math.PI/2?1/0:Math.max(v,Math.sin(o)**2-Z+1/a)}const N={latency:1.3,cost:1.2,score:.05},P=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function F(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return C(t*(P.find(n=>C(t*n)>=e)??10))}function I(e,t){return g(e,v(t))>=Math.max(1,Math.min(10,s(e)/2))}const L=`on_partial_data: fail # a run that was only partly measured is a no-go`,R=[`# Only a warning, as a provider's speed drifts from day to day. Make it block, with`,`# "severity: fail", once the base branch has ten runs of history for the gate to learn`,`# that drift from, or if one job measures both base and head.`];function z({scope:e,limits:t}){let{route:n=``}=e.labels;return[`${/^\/[\w./-]*$/.test(n)?n:JSON.stringify(n)}:`,...U(t.map(B))]}function B({metric:e,value:t,actual:n}){return`${e.worse===`higher`?`max`:`min`}_${e.name}: ${e.unit===`share`?H(t):t} # was ${m(n,e.unit)}`}function V({metric:e,amount:t,relative:n,severity:r}){let{unit:i}=v(e),a=n?H(t):String(t);return r===`warn`?[...i===`ms`?R:[],`${e}: { tolerance: ${a}, severity: warn }`]:[`${e}: ${a} # ${n?`relative to the baseline`:`an absolute change`}`]}function H(e){return`${C(e*100)}%`}function U(e){return e.map(e=>e&&`  ${e}`)}const W=`# An llm-gate policy. What it does not name is not checked.
${L}
global:
  min_pass_rate: 100% # as the suite grows, allow for a model's odd miss
  max_error_rate: 0% # calls that gave no usable answer

  # How much worse than the base branch a change may be. It blocks only when the difference is also
  # too large to be noise, which takes at least six cases that get worse. Cases that passed on the
  # base branch and fail now are always listed.
  regression:
    avg_quality: 0.02 # an absolute change
    # With a real model, add:
    # avg_cost_usd: 10%
    # Start latency as a warning, as a provider's speed drifts from day to day. Make it block once
    # the base branch has ten runs of history.
    # p95_latency_ms: { tolerance: 10%, severity: warn }
`;function G(e){let t=`telemetry`in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${J(e.config)}`;return`name: llm-gate

on:
  pull_request:
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${J(e.branch)}]

permissions:
  contents: read # the checkout
  actions: read # the baseline
  pull-requests: write # the comment

jobs:
  gate:
    runs-on: ubuntu-latest
${`telemetry`in e?`    env:
      TELEMETRY: ${J(e.telemetry)}
`:``}    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${`telemetry`in e?K:``}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v1
        with:
          ${t}
          policy: ${J(e.policy)}
${`config`in e?q:``}`}const K=`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`,q=`        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;function J(e){return/^[a-z][\w./-]*$/i.test(e)&&!/^(true|false|null)$/i.test(e)?e:JSON.stringify(e)}async function Y(){let[e,t,n]=await Promise.all([X(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`),X(`for-each-ref`,`--count=1`,`--format=%(refname:short)`,`refs/heads/main`,`refs/heads/master`),X(`rev-parse`,`--show-prefix`)]);return{branch:e.replace(/^origin\//,``)||t||`main`,prefix:n}}function X(...e){return O(D)(`git`,e).then(({stdout:e})=>e.trim(),()=>``)}const u=`gate.yaml`,Q=`suite.yaml`,c=`.github/workflows/llm-gate.yml`;async function e({telemetry:e}){let t=await Y(),{contents:n,notices:r,...i}=e?await ne(e,t):re(t),a=[];for(let[e,t]of Object.entries(n))a.push({path:e,isNew:await ae(e,t)});let d=t.prefix?[{level:`warning`,message:`GitHub reads workflows only at the repository's root. Move this one there: its paths already start from it.`,source:{file:c}}]:[];return{...i,files:a,notices:[...r,...d]}}async function ne(e,{branch:t,prefix:n}){let r=te(u),i=r?await l(u):T,{measured:$,notices:o=[]}=await ee(e,{policy:i}),h=function(e){let t=b(e,{}),n=y.global.regression.filter(({metric:e})=>t&&I(t,e));if(!t||n.length===0)throw new p(`Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.`);let r=n.map(({metric:e})=>e),i=e.scopes.filter(({labels:e})=>e.route!==void 0),d=i.filter(e=>i.length>1&&function(e){let{route:t=``}=e.labels;return t!==``&&t===j(t).trim()&&!t.includes(`*`)&&t.length<=200&&s(e)>=30}(e)&&r.some(t=>I(e,t))).sort((e,t)=>s(t)-s(e)||a(e.labels.route??``,t.labels.route??``)).slice(0,20),$=(e,t)=>({scope:e,limits:t.map(t=>function(e,t){let n=v(t),[r,i]=[e.metrics[t],e.measures[n.measure]];if(typeof r!=`number`||!i)throw Error(`${t} was not measured`);return{metric:n,actual:r,value:function(e,t,n){let{count:r,sum:i}=n,a=w(.001)*Math.SQRT2;if(e.statistic===`percentile`){let i=A(k(n),r,e.percentile);return F(t*Math.max(N.latency,Math.exp(a*i)))}let d=a*Math.sqrt(S(n).variance/r);if(e.unit===`share`)return Math.min(1,F(Math.max(.01,t+d,Z({hits:i,count:r},.001).high)));if(e.worse===`higher`)return F(Math.max(t*N.cost,t+d));let p=E(n)?Z({hits:i,count:r},.001).low:1;return Math.max(0,Math.floor(100*Math.min(p,t-Math.max(N.score,d))))/100}(n,r,i)}}(e,t))}),o=r.filter(e=>d.every(t=>I(t,e))),h=[t,...d].flatMap(e=>r.map(t=>g(e,v(t)))),m=Math.min(...h.filter(e=>e>0));return{global:$(t,o),routes:d.map(e=>$(e,r.filter(t=>I(e,t)))),tolerances:n,minSampleSize:Math.min(30,Math.ceil(m/3)),compared:[t,...i],isPartial:[t,...i].some(e=>r.some(t=>function(e,t){let n=v(t),r=g(e,n),i=s(e)-(n.measure===`error`?0:e.metrics.errors??0);return r>0&&r<.95*i}(e,t)))}}($),m=function(e){let{global:t,routes:n,tolerances:r,minSampleSize:i}=e;return[`# An llm-gate policy, fitted to ${d(s(t.scope),`request`)}. What it does not name is not checked.`,`# The limits leave room for chance. Tighten them to what your users need.`,``,e.isPartial?`# Many of these records lack a value that is checked. Once they have it, add: on_partial_data: fail`:L,``,`# Checked on all traffic, and inherited by the routes.`,`global:`,...U([...t.limits.map(B),`min_sample_size: ${i} # with fewer, nothing is known, which is a no-go`,`# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:`,`# min_groundedness: 0.7`,``,`# How much worse than the base branch a change may be, on all traffic and on each route.`,`# It blocks only when the difference is also too large to be noise.`,..._(e).map(e=>`# ${e}`),`regression:`,...U(r.flatMap(V))]),...n.length>0?[``,`# A route that is named here must have traffic in every run.`,`routes:`]:[],...U(n.flatMap(z)),``].join(`
`)}(h);return{contents:{[u]:m,[c]:G({branch:t,policy:n+u,telemetry:n+ie(e)})},command:[`evaluate`,`--telemetry`,...e,`--policy`,u],findings:r?[`To copy into ${u}:`,``,m.trimEnd()]:_(h),notices:o}}function re({branch:e,prefix:t}){return{contents:{[Q]:`# An llm-gate eval suite: every case is run on every model, and scored.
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
`,[u]:W,[c]:G({branch:e,policy:t+u,config:t+Q})},command:[`run`,`--config`,Q,`--policy`,u],findings:[],notices:[]}}function ie([e=``,...t]){let n=i.normalize(e.replaceAll(`\\`,`/`));return t.length===0&&/^\w[\w ./-]*$/.test(n)?n:`telemetry${/\.\w+(\.gz)?$/.exec(n)?.[0]??`.jsonl`}`}async function ae(e,i){try{return await t(r(e),{recursive:!0}),await n(e,i,{flag:`wx`}),!0}catch(t){let{code:n,syscall:r}=t;if(n===`EEXIST`&&r===`open`)return!1;throw f(t,e)}}export{e as initProject};