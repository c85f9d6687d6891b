import{t}from"./parse-C0MPzBUZ.js";const e={contentType:`text/event-stream`,parser(e){let n=t({onEvent:({data:t})=>e(t)}),r=new TextDecoder;return{feed:t=>n.feed(r.decode(t,{stream:!0})),end:()=>n.feed(`

`)}}};export{e as t};