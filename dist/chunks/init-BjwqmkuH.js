import{existsSync as $}from"node:fs";import{mkdir as t,writeFile as n}from"node:fs/promises";import{dirname as r,posix as i}from"node:path";import{$ as a,F,K,M,N,P,Q,X,Z,at as m,bt as h,et as w,l,n as E,nt as y,rt as b,tt as x,vt as S,xt as C}from"./gate-CLHtBH94.js";import{g,p,v}from"./common-DWXdbtRC.js";import{n as D}from"./telemetry-Dmar6ghs.js";import{execFile as O}from"node:child_process";import{promisify as k}from"node:util";function A({histogram:e}){if(!e)return 0;let t=e.buckets.map(e=>Math.log(Math.max(1,y(e))));return Math.sqrt(N(t,e.counts).variance)}function j(e,t,n){let r=Math.exp(-(F(n)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(n*(1-n)/t)/r}function c(e){return[`With this many samples a side, the smallest regression that is caught 4 times in 5 is about:`,...[e.global,...e.routes].map(({scope:t})=>{let n=e.tolerances.flatMap(n=>{let r=S(n.metric),i=t.metrics[r.name];if(typeof i!=`number`)return[];let a=function(e,t,n){let r=S(n.metric),[i,a]=[t.metrics[r.name],t.measures[r.measure]];if(typeof i!=`number`||!a||a.count<8)return;let F=e.compared.flatMap(t=>e.tolerances.filter(({metric:e})=>w(t,S(e))>0)),K=(1-C.confidence)/F.length,M=_(r,a,{actual:i,allowed:n.relative?n.amount*i:n.amount,level:K});return r.worse===`lower`?M<=i?-M:void 0:r.unit===`share`&&i+M>=1?void 0:M}(e,t,n);return`${r.label} ${a===void 0?`none`:b(a,i,r.unit)}`});return`  ${X(t.labels)} (${g(a(t),`request`)}): ${n.join(`, `)}`}),`Four times the samples show roughly half the size, down to the tolerance.`]}function _(e,t,{actual:n,allowed:r,level:i}){let{count:a}=t,K=F(.19999999999999996);if(e.statistic===`percentile`){let M=A(t),N=(F(i/3)+K)*M*Math.sqrt(2/a),P=Math.log1p(r/(n||1))+K*Math.SQRT2*j(M,a,e.percentile);return n*Math.expm1(Math.max(N,P))}let M=F(i)+K,N=Math.sqrt(2*P(t).variance/a),X=r+K*N;if(e.unit===`usd`||!Q(t)){let t=e.unit===`usd`&&n>0?1+M*N/n/2:1;return Math.max(X,M*N*t)}let Z=e.worse===`higher`?n:1-n,m=Math.asin(Math.sqrt(Math.max(Z,.5/a)))+M/Math.sqrt(2*a);return m>=Math.PI/2?1/0:Math.max(X,Math.sin(m)**2-Z+1/a)}const u={latency:1.3,cost:1.2,score:.05},o=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function I(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return x(t*(o.find(n=>x(t*n)>=e)??10))}function L(e,t){return w(e,S(t))>=Math.max(1,Math.min(10,a(e)/2))}const R=[`# Only a warning, as a provider's speed drifts from day to day. Make it block, with`,`# "severity: fail", once the base branch has ten runs of history for the gate to learn`,`# that drift from, or if one job measures both base and head.`];function z({scope:e,limits:t}){let{route:n=``}=e.labels;return[`${/^\/[\w./-]*$/.test(n)?n:JSON.stringify(n)}:`,...U(t.map(B))]}function B({metric:e,value:t,actual:n}){return`${e.worse===`higher`?`max`:`min`}_${e.name}: ${e.unit===`share`?H(t):t} # was ${m(n,e.unit)}`}function V({metric:e,amount:t,relative:n,severity:r}){let{unit:i}=S(e),a=n?H(t):String(t);return r===`warn`?[...i===`ms`?R:[],`${e}: { tolerance: ${a}, severity: warn }`]:[`${e}: ${a} # ${n?`relative to the baseline`:`an absolute change`}`]}function H(e){return`${x(e*100)}%`}function U(e){return e.map(e=>e&&`  ${e}`)}function W(e){let t=`telemetry`in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${q(e.config)}`;return`name: llm-gate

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
${`config`in e?s:``}`}const G=`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`,s=`        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;function q(e){return/^[a-z][\w./-]*$/i.test(e)&&!/^(true|false|null)$/i.test(e)?e:JSON.stringify(e)}async function J(){let[e,t,n]=await Promise.all([Y(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`),Y(`for-each-ref`,`--count=1`,`--format=%(refname:short)`,`refs/heads/main`,`refs/heads/master`),Y(`rev-parse`,`--show-prefix`)]);return{branch:e.replace(/^origin\//,``)||t||`main`,prefix:n}}function Y(...e){return k(O)(`git`,e).then(({stdout:e})=>e.trim(),()=>``)}const f=`gate.yaml`,T=`suite.yaml`,d=`.github/workflows/llm-gate.yml`;async function e({telemetry:e}){let t=await J(),{contents:n,notices:r,...i}=e?await ee(e,t):te(t),a=[];for(let[e,t]of Object.entries(n))a.push({path:e,isNew:await re(e,t)});let F=t.prefix?[{level:`warning`,message:`GitHub reads workflows only at the repository's root. Move this one there: its paths already start from it.`,source:{file:d}}]:[];return{...i,files:a,notices:[...r,...F]}}async function ee(e,{branch:t,prefix:n}){let r=$(f),i=r?await E(f):C,{summary:N,notices:X}=await D(e,{policy:i}),m=function(e){let t=Z(e,{}),n=h.global.regression.filter(({metric:e})=>t&&L(t,e));if(!t||n.length===0)throw new v(`Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.`);let r=n.map(({metric:e})=>e),i=e.scopes.filter(({labels:e})=>e.route!==void 0),N=i.filter(e=>i.length>1&&function(e){let{route:t=``}=e.labels;return t!==``&&t===K(t).trim()&&!t.includes(`*`)&&t.length<=200&&a(e)>=30}(e)&&r.some(t=>L(e,t))).sort((e,t)=>a(t)-a(e)||p(e.labels.route??``,t.labels.route??``)).slice(0,20),X=(e,t)=>({scope:e,limits:t.map(t=>function(e,t){let n=S(t),[r,i]=[e.metrics[t],e.measures[n.measure]];if(typeof r!=`number`||!i)throw Error(`${t} was not measured`);return{metric:n,actual:r,value:function(e,t,n){let{count:r,sum:i}=n,a=F(.001)*Math.SQRT2;if(e.statistic===`percentile`){let i=j(A(n),r,e.percentile);return I(t*Math.max(u.latency,Math.exp(a*i)))}let K=a*Math.sqrt(P(n).variance/r);if(e.unit===`share`)return Math.min(1,I(Math.max(.01,t+K,M({hits:i,count:r},.001).high)));if(e.worse===`higher`)return I(Math.max(t*u.cost,t+K));let N=Q(n)?M({hits:i,count:r},.001).low:1;return Math.max(0,Math.floor(100*Math.min(N,t-Math.max(u.score,K))))/100}(n,r,i)}}(e,t))}),m=r.filter(e=>N.every(t=>L(t,e))),l=[t,...N].flatMap(e=>r.map(t=>w(e,S(t)))),E=Math.min(...l.filter(e=>e>0));return{global:X(t,m),routes:N.map(e=>X(e,r.filter(t=>L(e,t)))),tolerances:n,minSampleSize:Math.min(30,Math.ceil(E/3)),compared:[t,...i]}}(N),l=function(e){let{global:t,routes:n,tolerances:r,minSampleSize:i}=e;return[`# An llm-gate policy, fitted to ${g(a(t.scope),`request`)}. What it does not name is not checked.`,`# The limits leave room for chance. Tighten them to what your users need.`,``,`# Checked on all traffic, and inherited by the routes.`,`global:`,...U([...t.limits.map(B),`min_sample_size: ${i} # with fewer, nothing is known, which is a no-go`,`# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:`,`# min_groundedness: 0.7`,``,`# How much worse than the base branch a change may be, on all traffic and on each route.`,`# It blocks only when the difference is also too large to be noise.`,...c(e).map(e=>`# ${e}`),`regression:`,...U(r.flatMap(V))]),...n.length>0?[``,`# A route that is named here must have traffic in every run.`,`routes:`]:[],...U(n.flatMap(z)),``].join(`
`)}(m);return{contents:{[f]:l,[d]:W({branch:t,policy:n+f,telemetry:n+ne(e)})},command:[`evaluate`,`--telemetry`,...e,`--policy`,f],findings:r?[`To copy into ${f}:`,``,l.trimEnd()]:c(m),notices:X}}function te({branch:e,prefix:t}){return{contents:{[T]:`# An llm-gate eval suite: every case is run on every model, and scored.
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
`,[f]:`# An llm-gate policy. What it does not name is not checked.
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
`,[d]:W({branch:e,policy:t+f,config:t+T})},command:[`run`,`--config`,T,`--policy`,f],findings:[],notices:[]}}function ne([e=``,...t]){let n=i.normalize(e.replaceAll(`\\`,`/`));return t.length===0&&/^\w[\w ./-]*$/.test(n)?n:`telemetry${/\.\w+(\.gz)?$/.exec(n)?.[0]??`.jsonl`}`}async function re(e,i){try{return await t(r(e),{recursive:!0}),await n(e,i,{flag:`wx`}),!0}catch(t){let{code:n,syscall:r}=t;if(n===`EEXIST`&&r===`open`)return!1;throw l(t,e)}}export{e as initProject};