import{existsSync as c}from"node:fs";import{mkdir as t,writeFile as n}from"node:fs/promises";import{dirname as r,posix as i}from"node:path";import{c as a,d,v}from"./common-Bkx1_oVJ.js";import{$,Q,X,Y,Z,at as p,en as m,et as h,it as g,k,nt as x,ot as y,rt as b,s,st as S,tn as C,tt as w,u,vt as E}from"./gate-CCn7HGHb.js";import{r as D}from"./telemetry-De2eUuGR.js";import{execFile as O}from"node:child_process";import{promisify as _}from"node:util";function A({histogram:e}){if(!e)return 0;let t=e.buckets.map(e=>Math.log(Math.max(1,S(e))));return Math.sqrt(Q(t,e.counts).variance)}function j(e,t,n){let r=Math.exp(-(h(n)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(n*(1-n)/t)/r}function M(e){return[`With this many samples a side, the smallest regression that is caught 4 times in 5 is about:`,...[e.global,...e.routes].map(({scope:t})=>{let n=e.tolerances.flatMap(n=>{let r=E(n.metric),i=t.metrics[r.name];if(typeof i!=`number`)return[];let a=function(e,t,n){let r=E(n.metric),[i,a]=[t.metrics[r.name],t.measures[r.measure]];if(typeof i!=`number`||!a||a.count<8)return;let d=e.compared.flatMap(t=>e.tolerances.filter(({metric:e})=>p(t,E(e))>0)),v=(1-C.confidence)/d.length,$=N(r,a,{actual:i,allowed:n.relative?n.amount*i:n.amount,level:v});return r.worse===`lower`?$<=i?-$:void 0:r.unit===`share`&&i+$>=1?void 0:$}(e,t,n);return`${r.label} ${a===void 0?`none`:X(a,i,r.unit)}`});return`  ${w(t.labels)} (${d(g(t),`request`)}): ${n.join(`, `)}`}),`Four times the samples show roughly half the size, down to the tolerance.`]}function N(e,t,{actual:n,allowed:r,level:i}){let{count:a}=t,d=h(.19999999999999996);if(e.statistic===`percentile`){let v=A(t),$=(h(i/3)+d)*v*Math.sqrt(2/a),Q=Math.log1p(r/(n||1))+d*Math.SQRT2*j(v,a,e.percentile);return n*Math.expm1(Math.max($,Q))}let v=h(i)+d,Q=Math.sqrt(2*$(t).variance/a),X=r+d*Q;if(e.unit===`usd`||!b(t)){let t=e.unit===`usd`&&n>0?1+v*Q/n/2:1;return Math.max(X,v*Q*t)}let Y=e.worse===`higher`?n:1-n,Z=Math.asin(Math.sqrt(Math.max(Y,.5/a)))+v/Math.sqrt(2*a);return Z>=Math.PI/2?1/0:Math.max(X,Math.sin(Z)**2-Y+1/a)}const P={latency:1.3,cost:1.2,score:.05},F=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function I(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return y(t*(F.find(n=>y(t*n)>=e)??10))}function L(e,t){return p(e,E(t))>=Math.max(1,Math.min(10,g(e)/2))}const R=[`# Only a warning, as a provider's speed drifts from day to day. Make it block, with`,`# "severity: fail", once the base branch has ten runs of history for the gate to learn`,`# that drift from, or if one job measures both base and head.`];function z({scope:e,limits:t}){let{route:n=``}=e.labels;return[`${/^\/[\w./-]*$/.test(n)?n:JSON.stringify(n)}:`,...U(t.map(B))]}function B({metric:e,value:t,actual:n}){return`${e.worse===`higher`?`max`:`min`}_${e.name}: ${e.unit===`share`?H(t):t} # was ${Z(n,e.unit)}`}function V({metric:e,amount:t,relative:n,severity:r}){let{unit:i}=E(e),a=n?H(t):String(t);return r===`warn`?[...i===`ms`?R:[],`${e}: { tolerance: ${a}, severity: warn }`]:[`${e}: ${a} # ${n?`relative to the baseline`:`an absolute change`}`]}function H(e){return`${y(e*100)}%`}function U(e){return e.map(e=>e&&`  ${e}`)}function W(e){let t=`telemetry`in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${q(e.config)}`;return`name: llm-gate

on:
  pull_request:
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${q(e.branch)}]

permissions:
  contents: read # the checkout
  actions: read # the baseline
  pull-requests: write # the comment

jobs:
  gate:
    runs-on: ubuntu-latest
${`telemetry`in e?`    env:
      TELEMETRY: ${q(e.telemetry)}
`:``}    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${`telemetry`in e?G:``}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v1
        with:
          ${t}
          policy: ${q(e.policy)}
${`config`in e?K:``}`}const G=`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`,K=`        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;function q(e){return/^[a-z][\w./-]*$/i.test(e)&&!/^(true|false|null)$/i.test(e)?e:JSON.stringify(e)}async function J(){let[e,t,n]=await Promise.all([o(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`),o(`for-each-ref`,`--count=1`,`--format=%(refname:short)`,`refs/heads/main`,`refs/heads/master`),o(`rev-parse`,`--show-prefix`)]);return{branch:e.replace(/^origin\//,``)||t||`main`,prefix:n}}function o(...e){return _(O)(`git`,e).then(({stdout:e})=>e.trim(),()=>``)}const T=`gate.yaml`,f=`suite.yaml`,l=`.github/workflows/llm-gate.yml`;async function e({telemetry:e}){let t=await J(),{contents:n,notices:r,...i}=e?await ee(e,t):te(t),a=[];for(let[e,t]of Object.entries(n))a.push({path:e,isNew:await re(e,t)});let d=t.prefix?[{level:`warning`,message:`GitHub reads workflows only at the repository's root. Move this one there: its paths already start from it.`,source:{file:l}}]:[];return{...i,files:a,notices:[...r,...d]}}async function ee(e,{branch:t,prefix:n}){let r=c(T),i=r?await s(T):C,{measured:Q,notices:X=[]}=await D(e,{policy:i}),Z=function(e){let t=x(e,{}),n=m.global.regression.filter(({metric:e})=>t&&L(t,e));if(!t||n.length===0)throw new v(`Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.`);let r=n.map(({metric:e})=>e),i=e.scopes.filter(({labels:e})=>e.route!==void 0),d=i.filter(e=>i.length>1&&function(e){let{route:t=``}=e.labels;return t!==``&&t===k(t).trim()&&!t.includes(`*`)&&t.length<=200&&g(e)>=30}(e)&&r.some(t=>L(e,t))).sort((e,t)=>g(t)-g(e)||a(e.labels.route??``,t.labels.route??``)).slice(0,20),Q=(e,t)=>({scope:e,limits:t.map(t=>function(e,t){let n=E(t),[r,i]=[e.metrics[t],e.measures[n.measure]];if(typeof r!=`number`||!i)throw Error(`${t} was not measured`);return{metric:n,actual:r,value:function(e,t,n){let{count:r,sum:i}=n,a=h(.001)*Math.SQRT2;if(e.statistic===`percentile`){let i=j(A(n),r,e.percentile);return I(t*Math.max(P.latency,Math.exp(a*i)))}let d=a*Math.sqrt($(n).variance/r);if(e.unit===`share`)return Math.min(1,I(Math.max(.01,t+d,Y({hits:i,count:r},.001).high)));if(e.worse===`higher`)return I(Math.max(t*P.cost,t+d));let v=b(n)?Y({hits:i,count:r},.001).low:1;return Math.max(0,Math.floor(100*Math.min(v,t-Math.max(P.score,d))))/100}(n,r,i)}}(e,t))}),X=r.filter(e=>d.every(t=>L(t,e))),Z=[t,...d].flatMap(e=>r.map(t=>p(e,E(t)))),y=Math.min(...Z.filter(e=>e>0));return{global:Q(t,X),routes:d.map(e=>Q(e,r.filter(t=>L(e,t)))),tolerances:n,minSampleSize:Math.min(30,Math.ceil(y/3)),compared:[t,...i]}}(Q),y=function(e){let{global:t,routes:n,tolerances:r,minSampleSize:i}=e;return[`# An llm-gate policy, fitted to ${d(g(t.scope),`request`)}. What it does not name is not checked.`,`# The limits leave room for chance. Tighten them to what your users need.`,``,`# Checked on all traffic, and inherited by the routes.`,`global:`,...U([...t.limits.map(B),`min_sample_size: ${i} # with fewer, nothing is known, which is a no-go`,`# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:`,`# min_groundedness: 0.7`,``,`# How much worse than the base branch a change may be, on all traffic and on each route.`,`# It blocks only when the difference is also too large to be noise.`,...M(e).map(e=>`# ${e}`),`regression:`,...U(r.flatMap(V))]),...n.length>0?[``,`# A route that is named here must have traffic in every run.`,`routes:`]:[],...U(n.flatMap(z)),``].join(`
`)}(Z);return{contents:{[T]:y,[l]:W({branch:t,policy:n+T,telemetry:n+ne(e)})},command:[`evaluate`,`--telemetry`,...e,`--policy`,T],findings:r?[`To copy into ${T}:`,``,y.trimEnd()]:M(Z),notices:X}}function te({branch:e,prefix:t}){return{contents:{[f]:`# An llm-gate eval suite: every case is run on every model, and scored.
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
`,[T]:`# An llm-gate policy. What it does not name is not checked.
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
`,[l]:W({branch:e,policy:t+T,config:t+f})},command:[`run`,`--config`,f,`--policy`,T],findings:[],notices:[]}}function ne([e=``,...t]){let n=i.normalize(e.replaceAll(`\\`,`/`));return t.length===0&&/^\w[\w ./-]*$/.test(n)?n:`telemetry${/\.\w+(\.gz)?$/.exec(n)?.[0]??`.jsonl`}`}async function re(e,i){try{return await t(r(e),{recursive:!0}),await n(e,i,{flag:`wx`}),!0}catch(t){let{code:n,syscall:r}=t;if(n===`EEXIST`&&r===`open`)return!1;throw u(t,e)}}export{e as initProject};