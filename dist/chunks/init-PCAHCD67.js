import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as B}from"./chunk-E7TIWEQK.js";import"./chunk-EYAQ2JWW.js";import"./chunk-5NYUYZ3P.js";import"./chunk-TX564PKT.js";import"./chunk-2CIZTU23.js";import{b as d,f as M,g as K,q as x}from"./chunk-T4MHNRYB.js";import"./chunk-JLDIQEWZ.js";import"./chunk-U22N5TUK.js";import{a as J}from"./chunk-B2WDGUX3.js";import{a as E,b as D}from"./chunk-AQZ45WGJ.js";import"./chunk-VTPBNCTW.js";import"./chunk-XDUGGFWT.js";import"./chunk-BHNGJKF7.js";import"./chunk-F54QHJA4.js";import"./chunk-ST7IZKBP.js";import"./chunk-QQMHTQJO.js";import"./chunk-S74GOJJV.js";import"./chunk-GUIZW44I.js";import"./chunk-HGUL3RNV.js";import"./chunk-KEPQ6CME.js";import"./chunk-UHUT7WG4.js";import"./chunk-OHQJ2C6C.js";import"./chunk-U73T2JXG.js";import"./chunk-BAWX7GZP.js";import"./chunk-CEW62LDR.js";import"./chunk-SWG3XA4M.js";import"./chunk-3GUUCV5V.js";import"./chunk-DHNRSMVW.js";import"./chunk-SCIZXRCF.js";import{b as G}from"./chunk-DDJB3O2V.js";import"./chunk-TV3GTBOG.js";import{a as H}from"./chunk-NRTDNC5J.js";import{a as z,c as C}from"./chunk-DRRSSNU4.js";import{b as W,e as g,g as T,h as p,i as b,l as j,m as U}from"./chunk-7XTBE2HQ.js";import"./chunk-NZSDAPVU.js";import{i as u}from"./chunk-5UH5F5LB.js";import"./chunk-2UNNVXBS.js";import{b as w,f as Y}from"./chunk-DIVJAXSB.js";import{a as q}from"./chunk-PSMJ7XRN.js";import"./chunk-55CDFFVJ.js";import{existsSync as _e}from"node:fs";import{mkdir as Re,writeFile as ve}from"node:fs/promises";import{dirname as xe,posix as Ie}from"node:path";function S({histogram:e}){if(!e)return 0;let t=e.buckets.map(r=>Math.log(Math.max(1,W(r))));return Math.sqrt(K(t,e.counts).variance)}function O(e,t,r){let o=Math.exp(-(d(r)**2)/2)/Math.sqrt(2*Math.PI);return e*Math.sqrt(r*(1-r)/t)/o}var ae=.8,ce=3,me=8;function P(e){return["With this many samples a side, the smallest regression that is caught 4 times in 5 is about:",...[e.global,...e.routes].map(({scope:r})=>{let o=e.tolerances.flatMap(n=>{let i=u(n.metric),a=r.metrics[i.name];if(typeof a!="number")return[];let c=le(e,r,n);return`${i.label} ${c===void 0?"none":C(c,a,i.unit)}`});return`  ${U(r.labels)} (${w(p(r),"request")}): ${o.join(", ")}`}),"Four times the samples show roughly half the size, down to the tolerance."]}function le(e,t,r){let o=u(r.metric),[n,i]=[t.metrics[o.name],t.measures[o.measure]];if(typeof n!="number"||!i||i.count<me)return;let a=e.compared.flatMap(s=>e.tolerances.filter(({metric:m})=>b(s,u(m))>0)),c=(1-E.confidence)/a.length,l=r.relative?r.amount*n:r.amount,f=fe(o,i,{actual:n,allowed:l,level:c});return o.worse==="lower"?f<=n?-f:void 0:o.unit==="share"&&n+f>=1?void 0:f}function fe(e,t,{actual:r,allowed:o,level:n}){let{count:i}=t,a=d(1-ae);if(e.statistic==="percentile"){let y=S(t),ie=(d(n/ce)+a)*y*Math.sqrt(2/i),se=Math.log1p(o/(r||1))+a*Math.SQRT2*O(y,i,e.percentile);return r*Math.expm1(Math.max(ie,se))}let c=d(n)+a,l=Math.sqrt(2*M(t).variance/i),f=o+a*l;if(e.unit==="usd"||!T(t)){let y=e.unit==="usd"&&r>0?1+c*l/r/2:1;return Math.max(f,c*l*y)}let s=e.worse==="higher"?r:1-r,m=Math.asin(Math.sqrt(Math.max(s,.5/i)))+c/Math.sqrt(2*i);return m>=Math.PI/2?Number.POSITIVE_INFINITY:Math.max(f,Math.sin(m)**2-s+1/i)}var I=.001,$={latency:1.3,cost:1.2,score:.05},ue=.01,pe=[1,1.2,1.5,2,2.5,3,4,5,6,8,10];function V(e,t){let r=u(t),[o,n]=[e.metrics[t],e.measures[r.measure]];if(typeof o!="number"||!n)throw new Error(`${t} was not measured`);return{metric:r,actual:o,value:he(r,o,n)}}function he(e,t,r){let{count:o,sum:n}=r,i=d(I)*Math.SQRT2;if(e.statistic==="percentile"){let l=O(S(r),o,e.percentile);return k(t*Math.max($.latency,Math.exp(i*l)))}let a=i*Math.sqrt(M(r).variance/o);if(e.unit==="share")return Math.min(1,k(Math.max(ue,t+a,x({hits:n,count:o},I).high)));if(e.worse==="higher")return k(Math.max(t*$.cost,t+a));let c=T(r)?x({hits:n,count:o},I).low:1;return Math.max(0,Math.floor(100*Math.min(c,t-Math.max($.score,a))))/100}function k(e){if(e<=0)return 0;let t=10**Math.floor(Math.log10(e));return g(t*(pe.find(r=>g(t*r)>=e)??10))}var Q=30,de=10,ye=20,ge=200;function X(e){let t=j(e,{}),r=D.global.regression.filter(({metric:s})=>t&&_(t,s));if(!t||r.length===0)throw new q('Too few records have a latency, status, cost or quality to fit limits to. If your fields have other names, map them under "fields" in gate.yaml.');let o=r.map(({metric:s})=>s),n=e.scopes.filter(({labels:s})=>s.route!==void 0),i=n.filter(s=>n.length>1&&be(s)&&o.some(m=>_(s,m))).sort((s,m)=>p(m)-p(s)||Y(s.labels.route??"",m.labels.route??"")).slice(0,ye),a=(s,m)=>({scope:s,limits:m.map(y=>V(s,y))}),c=o.filter(s=>i.every(m=>_(m,s))),l=[t,...i].flatMap(s=>o.map(m=>b(s,u(m)))),f=Math.min(...l.filter(s=>s>0));return{global:a(t,c),routes:i.map(s=>a(s,o.filter(m=>_(s,m)))),tolerances:r,minSampleSize:Math.min(Q,Math.ceil(f/3)),compared:[t,...n]}}function _(e,t){return b(e,u(t))>=Math.max(1,Math.min(de,p(e)/2))}function be(e){let{route:t=""}=e.labels;return t!==""&&t===H(t).trim()&&!t.includes("*")&&t.length<=ge&&p(e)>=Q}var we=["# Only a warning, as a provider's speed drifts from day to day. Make it block, with",'# "severity: fail", once the base branch has ten runs of history for the gate to learn',"# that drift from, or if one job measures both base and head."];function Z(e){let{global:t,routes:r,tolerances:o,minSampleSize:n}=e;return[`# An llm-gate policy, fitted to ${w(p(t.scope),"request")}. What it does not name is not checked.`,"# The limits leave room for chance. Tighten them to what your users need.","","# Checked on all traffic, and inherited by the routes.","global:",...R([...t.limits.map(ee),`min_sample_size: ${n} # with fewer, nothing is known, which is a no-go`,"# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:","# min_groundedness: 0.7","","# How much worse than the base branch a change may be, on all traffic and on each route.","# It blocks only when the difference is also too large to be noise.",...P(e).map(i=>`# ${i}`),"regression:",...R(o.flatMap(Te))]),...r.length>0?["","# A route that is named here must have traffic in every run.","routes:"]:[],...R(r.flatMap(Ee)),""].join(`
`)}function Ee({scope:e,limits:t}){let{route:r=""}=e.labels;return[`${/^\/[\w./-]*$/.test(r)?r:JSON.stringify(r)}:`,...R(t.map(ee))]}function ee({metric:e,value:t,actual:r}){return`${`${e.worse==="higher"?"max":"min"}_${e.name}`}: ${e.unit==="share"?te(t):t} # was ${z(r,e.unit)}`}function Te({metric:e,amount:t,relative:r,severity:o}){let{unit:n}=u(e),i=r?te(t):String(t);return o==="warn"?[...n==="ms"?we:[],`${e}: { tolerance: ${i}, severity: warn }`]:[`${e}: ${i} # ${r?"relative to the baseline":"an absolute change"}`]}function te(e){return`${g(e*100)}%`}function R(e){return e.map(t=>t&&`  ${t}`)}var re=`# An llm-gate eval suite: every case is run on every model, and scored.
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
`,oe=`# An llm-gate policy. What it does not name is not checked.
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
`;function F(e){let t="telemetry"in e?"telemetry: ${{ env.TELEMETRY }}":`config: ${v(e.config)}`;return`name: llm-gate

on:
  pull_request:
  merge_group:
  # The report of each push is the baseline of the pull requests that follow it.
  push:
    branches: [${v(e.branch)}]

permissions:
  contents: read # the checkout
  actions: read # the baseline
  pull-requests: write # the comment

jobs:
  gate:
    runs-on: ubuntu-latest
${"telemetry"in e?`    env:
      TELEMETRY: ${v(e.telemetry)}
`:""}    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${"telemetry"in e?Me:""}
      # EDIT: OWNER is the account that your copy of llm-gate lives under.
      - uses: OWNER/llm-gate@v1
        with:
          ${t}
          policy: ${v(e.policy)}
${"config"in e?Se:""}`}var Me=`
      # EDIT: replace the last two lines with a command that runs your application at this commit
      # and writes its calls to $TELEMETRY. A checked-in file would pass for ever, so it is removed.
      - name: Record fresh telemetry
        run: |
          rm -f -- "$TELEMETRY"
          echo "::error::Edit the step 'Record fresh telemetry', so that it writes $TELEMETRY."
          exit 1
`,Se=`        # For a real model, pass its key:
        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;function v(e){return/^[a-z][\w./-]*$/i.test(e)&&!/^(true|false|null)$/i.test(e)?e:JSON.stringify(e)}import{execFile as Oe}from"node:child_process";import{promisify as Pe}from"node:util";async function ne(){let[e,t,r]=await Promise.all([A("symbolic-ref","--short","refs/remotes/origin/HEAD"),A("for-each-ref","--count=1","--format=%(refname:short)","refs/heads/main","refs/heads/master"),A("rev-parse","--show-prefix")]);return{branch:e.replace(/^origin\//,"")||t||"main",prefix:r}}function A(...e){return Pe(Oe)("git",e).then(({stdout:t})=>t.trim(),()=>"")}var h="gate.yaml",L="suite.yaml",N=".github/workflows/llm-gate.yml";async function Ft({telemetry:e}){let t=await ne(),{contents:r,notices:o,...n}=e?await $e(e,t):ke(t),i=[];for(let[l,f]of Object.entries(r))i.push({path:l,isNew:await Ae(l,f)});let c=t.prefix?[{level:"warning",message:"GitHub reads workflows only at the repository's root. Move this one there: its paths already start from it.",source:{file:N}}]:[];return{...n,files:i,notices:[...o,...c]}}async function $e(e,{branch:t,prefix:r}){let o=_e(h),n=o?await J(h):E,{summary:i,notices:a}=await B(e,{policy:n}),c=X(i),l=Z(c);return{contents:{[h]:l,[N]:F({branch:t,policy:r+h,telemetry:r+Fe(e)})},command:["evaluate","--telemetry",...e,"--policy",h],findings:o?[`To copy into ${h}:`,"",l.trimEnd()]:P(c),notices:a}}function ke({branch:e,prefix:t}){return{contents:{[L]:re,[h]:oe,[N]:F({branch:e,policy:t+h,config:t+L})},command:["run","--config",L,"--policy",h],findings:[],notices:[]}}function Fe([e="",...t]){let r=Ie.normalize(e.replaceAll("\\","/"));return t.length===0&&/^\w[\w ./-]*$/.test(r)?r:`telemetry${/\.\w+(\.gz)?$/.exec(r)?.[0]??".jsonl"}`}async function Ae(e,t){try{return await Re(xe(e),{recursive:!0}),await ve(e,t,{flag:"wx"}),!0}catch(r){let{code:o,syscall:n}=r;if(o==="EEXIST"&&n==="open")return!1;throw G(r,e)}}export{Ft as initProject};
