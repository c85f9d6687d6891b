import{existsSync as v}from"node:fs";import{mkdir as Q,writeFile as n}from"node:fs/promises";import{dirname as r,posix as i}from"node:path";import{L as a,P,j}from"./common-Dn2cksY2.js";import{A,Ut as l,_t as E,bt as d,dt as f,ft as ee,gt as p,lt as m,mt as h,ut as g,w as te,wt as ne}from"./policy-BQbSbH4Y.js";import{X,Xt as e,_n as y,an as b,f as re,fn as T,gn as S,hn as C,in as w,x}from"./gate-Ca8oVQ5h.js";import{u}from"./telemetry-hg0hwL7b.js";import{execFile as D}from"node:child_process";import{promisify as O}from"node:util";function k({histogram:e}){if(!e)return 0;let t=e.buckets.map(e=>Math.log(Math.max(1,ne(e))));return Math.sqrt(C(t,e.counts).variance)}function c(e,t,n){let r=Math.exp(-(y(n)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(n*(1-n)/t)/r}function s(e){return[`With this many samples in each run, the smallest regression that is caught 4 times in 5 is about:`,...[e.global,...e.routes].map(({scope:t})=>{let n=e.tolerances.flatMap(n=>{let r=l(n.metric),i=t.metrics[r.name];if(typeof i!=`number`)return[];let a=function(e,t,n){let r=l(n.metric),[i,a]=[t.metrics[r.name],t.measures[r.measure]];if(typeof i!=`number`||!a||a.count<8)return;let P=e.compared.flatMap(t=>e.tolerances.filter(({metric:e})=>E(t,l(e))>0)),j=(1-e.confidence)/P.length,A=ie(r,a,{actual:i,allowed:n.relative?n.amount*i:n.amount,level:j});return r.worse===`lower`?A<=i?-A:void 0:r.unit===`share`&&i+A>=1?void 0:A}(e,t,n);return`${r.label} ${a===void 0?`none`:te(a,i,r.unit)}`});return`  ${f(t.labels)} (${P(p(t),`request`)}): ${n.join(`, `)}`}),`Four times the samples show roughly half the size, down to the tolerance.`]}function ie(e,t,{actual:n,allowed:r,level:i}){let a=t.count/T(t),P=y(.19999999999999996);if(e.statistic===`percentile`){let j=k(t),A=(y(i/3)+P)*j*Math.sqrt(2/a),l=Math.log1p(r/(n||1))+P*Math.SQRT2*c(j,a,e.percentile);return n*Math.expm1(Math.max(A,l))}let j=y(i)+P,A=Math.sqrt(2*S(t).variance/a),l=r+P*A;if(e.unit===`usd`||!h(t)){let t=e.unit===`usd`&&n>0?1+j*A/n/2:1;return Math.max(l,j*A*t)}let E=e.worse===`higher`?n:1-n,d=Math.asin(Math.sqrt(Math.max(E,.5/a)))+j/Math.sqrt(2*a);return d>=Math.PI/2?1/0:Math.max(l,Math.sin(d)**2-E+1/a)}const M={latency:1.5,cost:1.3,score:.05},N={times:8,calls:2e3},ae=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function o(e,t,n){let r=l(t),[i,a]=[e.metrics[t],e.measures[r.measure]];if(typeof i!=`number`||!a)throw Error(`${t} was not measured`);return{metric:r,actual:i,value:F(r,i,a,n)}}function F(e,t,n,{all:r,routes:i}){let a=r.measures[e.measure]??n,P=n.count/Math.max(T(n),Math.min(T(a),n.count/(n.clusters?.groups??n.count))),j=.001/Math.max(1,i.length/5),A=y(j)*Math.SQRT2;if(e.statistic===`percentile`&&n.histogram){let r=c(k(n),P,e.percentile),{high:i}=w({histogram:n.histogram,value:t},e.percentile,.05),a=Math.hypot(Math.log(M.latency),A*r);return I(Math.max(t*Math.exp(a),P>=150?i*M.latency:0))}let l=A*Math.sqrt(S(n).variance/P);if(e.measure===`error`){let e=Math.max(t,a.sum/a.count);return Math.min(1,I(Math.max(.01,t+l,b({hits:e*P,count:P},j).high)))}if(e.worse===`higher`){let a=(i.length>0?i:[r]).flatMap(({measures:t})=>t[e.measure]??[]).some(({max:e,sum:t,count:n})=>e>N.times*t/n)?t*Math.min(N.times,N.calls/n.count):0;return I(t+Math.max(a,Math.hypot(t*(M.cost-1),l)))}let E=h(n)?b({hits:t*P,count:P},j).low:1;return Math.max(0,Math.floor(100*Math.min(E,t-Math.max(M.score,l))))/100}function I(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return d(t*(ae.find(n=>d(t*n)>=e)??10))}const L=e(m)?.value??0;function R(e,t){return E(e,l(t))>=Math.max(1,Math.min(10,p(e)/2))}const z=`confidence: 0.99 # noise blocks at most 1 unchanged run in 100`,B=[`# Only a warning, as a provider's speed drifts from day to day. Make it block, with`,`# "severity: fail", once the base branch has ten runs of history for the gate to learn`,`# that drift from, or if one job measures both base and head.`];function V({scope:e,limits:t}){let{route:n=``}=e.labels;return[`${/^\/[\w./-]*$/.test(n)?n:JSON.stringify(n)}:`,...G(t.map(H))]}function H({metric:e,value:t,actual:n,severity:r}){let i=`${e.worse===`higher`?`max`:`min`}_${e.name}`,a=e.unit===`share`?W(t):t;return`${i}: ${r?`{ limit: ${a}, severity: ${r} }`:a} # was ${A(n,e.unit)}`}function U({metric:e,amount:t,relative:n,severity:r}){let{unit:i}=l(e),a=n?W(t):String(t);return r===`warn`?[...i===`ms`?B:[],`${e}: { tolerance: ${a}, severity: warn }`]:[`${e}: ${a} # ${n?`relative to the baseline`:`an absolute change`}`]}function W(e){return`${d(e*100)}%`}function G(e){return e.map(e=>e&&`  ${e}`)}const K=`# An llm-gate policy.
${z}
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
`;function q(e){let t=`telemetry`in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${J(e.config)}`,n=e.prefix?.slice(0,-1),r=n?`
    paths: [${J(`${n.replace(/[*?+[\]!]/g,`\\$&`)}/**`)}]`:``;return`name: ${J(n?`llm-gate ${n}`:`llm-gate`)}

on:${n?oe:``}
  pull_request:${r}
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${J(e.branch)}]${r}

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
${`telemetry`in e?se:``}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v1
        with:
          ${t}
          policy: ${J(e.policy)}${n?`
          key: ${J(n)}`:``}
${`config`in e?ce:``}`}const oe=`
  # A required check that "paths" skips stays pending. If you require this one, remove "paths".`,se=`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`,ce=`        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;function J(e){return/^[a-z][\w./-]*$/i.test(e)&&!/^(true|false|null)$/i.test(e)?e:JSON.stringify(e)}async function le(){let[e,t]=await Promise.all([ue(),Y(`rev-parse`,`--show-prefix`)]);return{branch:e,prefix:t}}async function ue(){let e=(await Y(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`)).replace(/^origin\//,``)||/^ref: refs\/heads\/(\S+)/.exec(await Y(`ls-remote`,`--symref`,`origin`,`HEAD`))?.[1];if(e)return e;let t=(await Y(`for-each-ref`,`--format=%(refname:short)`,`refs/heads`)).split(`
`);return[`main`,`master`,`trunk`,`develop`].find(e=>t.includes(e))||await Y(`symbolic-ref`,`--short`,`HEAD`)||`main`}function Y(...e){return O(D)(`git`,e,{timeout:5e3,env:{...process.env,GIT_TERMINAL_PROMPT:`0`}}).then(({stdout:e})=>e.trim(),()=>``)}const _=`gate.yaml`,Z=`suite.yaml`;async function t({telemetry:e}){let t=await le(),{contents:n,...r}=e?await de(e,t):et(t),i=[];for(let[e,t]of Object.entries(n))i.push({path:e,isNew:await nt(e,t)});return{...r,files:i}}async function de(e,{branch:t,prefix:n}){let r=v(_),i=r?await re(_):g,{measured:A,notices:d=[]}=await u(e,{policy:i}),f=function(e){let t=ee(e,{}),n=t?function(e){let t=m.global.regression.filter(({metric:t})=>R(e,t));return e.measures.passed&&!t.some(({metric:e})=>e===`avg_quality`)?[...t,{metric:`pass_rate`,amount:.02,relative:!1,severity:`fail`}]:t}(t):[];if(!t||n.length===0)throw new a(`Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.`);let r=n.map(({metric:e})=>e),i=e.scopes.filter(({labels:e})=>e.route!==void 0),P=i.filter(e=>i.length>1&&function(e){let{route:t=``}=e.labels;return t!==``&&t===X(t).trim()&&!t.includes(`*`)&&t.length<=200&&p(e)>=30}(e)&&r.some(t=>R(e,t))).sort((e,t)=>p(t)-p(e)||j(e.labels.route??``,t.labels.route??``)).slice(0,20),A=(e,n)=>({scope:e,limits:n.map(n=>o(e,n,{all:t,routes:P}))}),d=r.filter(e=>P.every(t=>R(t,e))),f=[t,...P].flatMap(e=>r.map(t=>E(e,l(t)))),h=Math.min(...f.filter(e=>e>0)),g=A(t,d);return!d.includes(`error_rate`)&&[t,...i].some(({metrics:e})=>(e.error_rate??0)>L)&&g.limits.push({...o(t,`error_rate`,{all:t,routes:P}),severity:`warn`}),{global:g,routes:P.map(e=>A(e,r.filter(t=>R(e,t)))),tolerances:n,confidence:.99,minSampleSize:Math.min(30,Math.ceil(h/3)),compared:[t,...i],isPartial:[t,...i].some(e=>[...r,`error_rate`].some(t=>function(e,t){let n=l(t),r=E(e,n),i=p(e)-(n.measure===`error`?0:e.metrics.errors??0);return r>0&&r<.95*i}(e,t)))}}(A),h=function(e){let{global:t,routes:n,tolerances:r,minSampleSize:i}=e;return[`# An llm-gate policy, fitted to ${P(p(t.scope),`request`)}.`,`# The limits leave room for chance. Tighten them to what your users need.`,``,...e.isPartial?[`on_partial_data: warn # many of these records lack a value that is checked; remove this line once they have it`]:[],z,``,`# Checked on all traffic, and inherited by the routes.`,`global:`,...G([...t.limits.map(H),`min_sample_size: ${i} # with fewer, nothing is known, which is a no-go`,`# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:`,`# min_groundedness: 0.7`,``,`# How much worse than the base branch a change may be, on all traffic and on each route.`,`# It blocks only when the difference is also too large to be noise.`,...s(e).map(e=>`# ${e}`),`regression:`,...G(r.flatMap(U))]),...n.length>0?[``,`# A route that is named here must have traffic in every run.`,`routes:`]:[],...G(n.flatMap(V)),``].join(`
`)}(f);return{contents:{[_]:h,[$(n)]:q({branch:t,prefix:n,policy:n+_,telemetry:n+tt(e)})},command:[`evaluate`,`--telemetry`,...e,`--policy`,_],findings:r?[`To copy into ${_}:`,``,h.trimEnd()]:s(f),notices:d}}function et({branch:e,prefix:t}){return{contents:{[Z]:`# An llm-gate eval suite: every case is run on every model, and scored.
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
`,[_]:K,[$(t)]:q({branch:e,prefix:t,policy:t+_,config:t+Z})},command:[`run`,`--config`,Z,`--policy`,_],findings:[],notices:[]}}function $(e){return`${e.replace(/[^/]+/g,`..`)}.github/workflows/${[`llm-gate`,...e.match(/[\p{L}\d_]+/gu)??[]].join(`-`)}.yml`}function tt([e=``,...t]){let n=i.normalize(e.replaceAll(`\\`,`/`));return t.length===0&&/^\w[\w ./-]*$/.test(n)?n:`telemetry${/\.\w+(\.gz)?$/.exec(n)?.[0]??`.jsonl`}`}async function nt(e,t){try{return await Q(r(e),{recursive:!0}),await n(e,t,{flag:`wx`}),!0}catch(t){let{code:n,syscall:r}=t;if(n===`EEXIST`&&r===`open`)return!1;throw x(t,e)}}export{t as initProject};