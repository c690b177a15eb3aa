/*! Made by `web/build pages` from web/src/pages/wave. Do not edit. */
"use strict";(()=>{var b=(o,t,e)=>Math.min(Math.max(o,t),e),v=o=>[o(0),o(1)],g=([o,t],[e,n],i)=>[o+e*i,t+n*i];var dt=(o,t)=>[10+7*(t?9:String(o-1).length),20],C=class{size=[0,0];cells=[1,1];crop;hasCoordinates=!1;side=1;focus=[0,0];fitted=!0;static sizeFor(t,e){return v(
n=>dt(t[1],!1)[n]+Math.max(t[n]*e,32)+8)}get gutter(){return dt(this.cells[1],this.hasCoordinates)}get isDetailed(){return this.side>=9}room(){return v(t=>Math.
max(this.size[t]-this.gutter[t]-8,1))}middle(){return g(this.gutter,this.room(),.5)}fittingSide(){let[[t,e],[n,i]]=[this.room(),this.crop?.[1]??this.cells],r=Math.
min(t/n,e/i,96);return r>=4?Math.floor(r):r}fit(){this.side=this.fittingSide();let[t,e]=this.crop??[[0,0],this.cells];this.focus=g(t,e,.5),this.fitted=!0}pitch(){
return v(t=>this.isDetailed?this.side:Math.max(this.side,32/this.cells[t]))}origin(){let[t,e]=[this.middle(),this.pitch()];return v(n=>Math.round(t[n]-this.focus[n]*
e[n]))}toMap(t){let[e,n]=[this.origin(),this.pitch()];return v(i=>(t[i]-e[i])/n[i])}cellAt(t){let[[e,n],[i,r]]=[this.toMap(t).map(Math.floor),this.cells];return e>=
0&&e<i&&n>=0&&n<r?n*i+e:null}centreOf(t){let[e,n,[i]]=[this.origin(),this.pitch(),this.cells];return[e[0]+(t%i+.5)*n[0],e[1]+(Math.floor(t/i)+.5)*n[1]]}pan(t){let e=this.
pitch();this.focus=v(n=>b(this.focus[n]-t[n]/e[n],0,this.cells[n])),this.fitted=!1}zoom(t,e=this.middle()){if(this.side*t<=this.fittingSide()*1.001)return this.
fit();let[n,i]=[this.middle(),this.pitch()];this.side=Math.min(this.side*t,160);let r=this.pitch();this.pan(v(s=>(e[s]-n[s])*(1-r[s]/i[s])))}enlarge(t){this.side<
t&&this.zoom(1.3*t/this.side)}reveal(t){if(this.fitted)return;let[e,n,i]=[this.centreOf(t),this.middle(),this.room()],r=s=>{let a=Math.max(i[s]/2-3.5*this.side,
0);return b(e[s],n[s]-a,n[s]+a)-e[s]};this.pan(v(r))}fill(){let[t,e]=[this.room(),this.pitch()];this.focus=v(n=>{let i=Math.min(t[n]/e[n],this.cells[n])/2;return b(
this.focus[n],i,this.cells[n]-i)})}};var Bt='"Noto Sans", "Segoe UI", "Helvetica Neue", Arial, sans-serif',Ut=.5,Kt=7;function Wt(o,t,e){let n=Math.floor(Math.min(t,e/J(o,1)));return o&&n>=Kt?n:0}var O=(o,t,e)=>({
text:o,size:Wt(o,t,e),room:e}),J=(o,t)=>Ut*t*o.length,G=class{constructor(t,e){this.context=t;this.ratio=e;t.scale(e,e)}context;ratio;font="";box([t,e],[n,i],r){
let s=a=>Math.round(a*this.ratio)/this.ratio;this.context.fillStyle=r,this.context.fillRect(s(t),s(e),s(n)-s(t),s(i)-s(e))}stroke(t,e,n,i="round"){let{context:r}=this;
Object.assign(r,{lineWidth:e,strokeStyle:n,lineCap:i,lineJoin:"round"}),r.beginPath();for(let s of t)s.forEach(([a,l],u)=>u?r.lineTo(a,l):r.moveTo(a,l));r.stroke()}disc([
t,e],n,i){this.context.fillStyle=i,this.context.beginPath(),this.context.arc(t,e,n,0,2*Math.PI),this.context.fill()}pill(t,e,n,i){let r=Math.max(n/2-e,.01);this.
stroke([[g(t,[1,0],-r),g(t,[1,0],r)]],2*e,i)}write({text:t,size:e,room:n},[i,r],s,a=""){if(e===0)return;let l=`${a} ${e}px ${Bt}`;l!==this.font&&(this.context.font=
this.font=l),this.context.fillStyle=s,this.context.textAlign="center",this.context.fillText(t,i,r+e*.36,n)}arrow(t,e,n,i){let[r,s]=e.map(m=>m/Math.hypot(...e)),
a=g(t,[r,s],n/2),l=m=>g(a,[-r-m*s,-s+m*r],n*.34),u=[g(a,[r,s],-n),a];this.stroke([u,[l(.85),a,l(-.85)]],Math.max(n/10,1),i)}gate(t,[e,n],i,r,s){let a=g(t,[e,n],
-i*.45),[l,u]=[.62,-.62].map(m=>g(a,[-n,e],i*m));this.stroke([[l,g(a,[e,n],i),u,l]],i*.3,s),this.context.fillStyle=r,this.context.fill()}};var H=13;var[$t,Gt]=[.22,4];function R(o,t){let e=o<H?0:Math.min(o*.55,o*.2+7),n=O(t,e,o-Math.max(o*$t,Gt));return{...n,ground:Math.min(J(t,n.size)*1.2,n.room)+3}}function w(o,t={},...e){let n=Object.assign(document.createElement(o),t);return n.append(...e),n}var N=1.5,_t=10,jt=300;function Q(o,{clientX:t,clientY:e}){let{left:n,top:i}=o.getBoundingClientRect();return[t-n,e-i]}function*Vt(o,t){let e=v(i=>Math.abs(t[i]-
o[i])),n=[0,0];for(;n[0]<e[0]||n[1]<e[1];)n[(n[0]+.5)*e[1]<(n[1]+.5)*e[0]?0:1]++,yield v(i=>o[i]+n[i]*Math.sign(t[i]-o[i]))}function ht(o){let{camera:t,canvas:e}=o,
n=new Map,i=null,r=null,s=!1,a=c=>v(p=>b(Math.floor(t.toMap(c)[p]),0,t.cells[p]-1)),l=(c,p)=>{let[d,{tool:h}]=[o.cellAt(p),o];d!==null&&c.button!==1&&h?.press(d,
c)&&(i={tool:h,at:a(p)})},u=c=>{i?.tool[c](),[i,r,s]=[null,null,!1]};e.addEventListener("pointerdown",c=>{let p=Q(e,c),d=o.cellAt(p);e.setPointerCapture(c.pointerId),
n.set(c.pointerId,p),n.size>1?u("cancel"):c.pointerType==="touch"&&(d===null||!o.tool?.holds(d))?r=c:l(c,p),o.pointAt(p)}),e.addEventListener("pointermove",c=>{
let[p,d]=[n.get(c.pointerId),Q(e,c)];if(r&&p){let[h,f]=g(d,p,-1).map(Math.abs);if(Math.hypot(h,f)<_t)return;(h>f||c.timeStamp-r.timeStamp>=jt)&&l(r,p),[r,s]=[null,
!i&&f>=h&&o.swipeScrollsPage]}if(!s){if(i&&p){let h=a(d);for(let[f,y]of Vt(i.at,h))i.tool.drag(y*t.cells[0]+f);i.at=h}else if(p){let h=[...n.values()].find(y=>y!==
p),f=y=>Math.hypot(...g(y,h??p,-1))||1;h&&t.zoom(f(d)/f(p),g(h,g(p,h,-1),.5)),(!h||!t.fitted)&&t.pan(g([0,0],g(d,p,-1),1/n.size)),o.viewChanged()}p&&n.set(c.pointerId,
d),o.pointAt(d)}}),e.addEventListener("touchmove",c=>i&&c.cancelable&&c.preventDefault()),e.addEventListener("pointerup",({pointerId:c})=>{let p=n.get(c);r&&p&&
l(r,p),n.delete(c)&&u("release")}),e.addEventListener("pointercancel",({pointerId:c})=>n.delete(c)&&u("cancel")),e.addEventListener("pointerleave",c=>c.pointerType===
"touch"||o.pointAt(null)),e.addEventListener("contextmenu",c=>o.tool&&c.preventDefault());let m=c=>{if(o.letsPageScroll&&!c.ctrlKey&&!c.metaKey)return;c.preventDefault();
let p=c.deltaY*(c.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:33);t.zoom(N**b(-p/100,-2,2),Q(e,c)),o.viewChanged()};e.addEventListener("wheel",m,{passive:!1})}var ft=(o,t,e)=>o.map((n,i)=>e(t.slice(-o.length)[i],n)).join(" · "),qt={play:"Play",pause:"Pause",playOrPause:"Play or pause",back:"Step back",forward:"Step f\
orward",step:"Step",changeSpeed:"Change the speed, in steps a second",perSecond:o=>`${o}/s`,zoomIn:"Zoom in",zoomOut:"Zoom out",fit:"Fit",fitWholeMap:"Fit the w\
hole map",help:{play:"play",step:"step",jump:"jump",zoom:"zoom",fit:"fit",move:"or drag to move"},place:o=>ft(o,["layer","row","column"],(t,e)=>`${t} ${e}`),wall:"\
wall",distance:o=>`distance ${o}`,hour:o=>`hour ${o}`,cost:"cost",withinReach:"within reach",notReached:"not reached",onPath:"on the path",marks:{source:"source",
goal:"goal",closest:"closest cell"}},Yt={play:"재생",pause:"멈춤",playOrPause:"재생 또는 멈춤",back:"이전 단계",forward:"다음 단계",step:"단계",
changeSpeed:"속도 바꾸기 (초당 단계 수)",perSecond:o=>`${o}/초`,zoomIn:"확대",zoomOut:"축소",fit:"전체",fitWholeMap:"전체 보기",help:{play:"\
재생",step:"한 단계",jump:"처음과 끝",zoom:"확대와 축소",fit:"전체 보기",move:"또는 끌어서 이동"},place:o=>ft(o,["층","행","열"],(t,e)=>`${e}${t}`),
wall:"벽",distance:o=>`거리 ${o}`,hour:o=>`${o}시간째`,cost:"비용",withinReach:"범위 안",notReached:"닿지 않음",onPath:"경로 위",marks:{source:"\
출발",goal:"도착",closest:"가장 가까운 칸"}},L={en:qt,ko:Yt};var _=80;function tt(o,t){let e=r=>r.target instanceof Element&&r.target.matches("textarea, select, input:not([type=range]), [contenteditable]")||r.defaultPrevented||
r.ctrlKey||r.metaKey||r.altKey?void 0:t[r.key]??t[r.code],n=r=>{let s=e(r);s&&(r.preventDefault(),r.type==="keydown"&&s(r))},i=new AbortController;for(let r of[
"keydown","keyup"])o.addEventListener(r,n,{signal:i.signal});return()=>i.abort()}function gt(o){for(let t of o)t.companions=o;return o[0]}function et(o){let t=gt(
o);return{"+":()=>t.zoom(N),"=":()=>t.zoom(N),"-":()=>t.zoom(1/N),0:()=>t.fit(),KeyW:()=>t.pan(0,_),KeyA:()=>t.pan(_,0),KeyS:()=>t.pan(0,-_),KeyD:()=>t.pan(-_,0)}}
function E(o,t,e,n,i){let r=n?`${e} (${n})`:e;return w("button",{type:"button",className:`gw-button gw-${o}`,ariaLabel:e,title:r,onclick:i},t)}function nt(o,t){
let[e,n]=[gt(o),L[t]];return w("div",{className:"gw-view"},E("zoom-out","−",n.zoomOut,"-",()=>e.zoom(1/N)),E("zoom-in","+",n.zoomIn,"+",()=>e.zoom(N)),E("fit",
n.fit,n.fitWholeMap,"0",()=>e.fit()))}function ot(o,t){let{help:e}=L[o],n=(s,a)=>w("span",{},...s.split(" ").map(l=>w("kbd",{},l)),a),i=[n("Space",e.play),n("← \
→",e.step),n("Home End",e.jump)],r=[n("+ −",e.zoom),n("0",e.fit),n("W A S D",e.move)];return w("p",{className:"gw-keys"},...t?i:[],...r)}var[F,S,A,z,j]=[1,2,4,8,16],it=4294967295;function rt({cols:o,layerRows:t},e){let[n,i]=[Math.floor(e/o),e%o];return t?[Math.floor(n/t),n%t,i]:[n,i]}function x(o,t){
return o===void 0||o[t]===it?1/0:o[t]}function st(o,t){if(!o)return;let[e,n]=[1/0,0];for(let i=0;i<o.length;i++){let r=o[i];t[i]===0||r===it||r===1/0||(r<e&&(e=
r),r>n&&(n=r))}return e<1/0?{least:e,most:n}:void 0}function T({cells:o,cols:t,oneWay:e},n,i){let r=i===S?(n+1)%t?o[n+1]:0:o[n+t]??0,[s,a]=[o[n]&i,r&(i===S?z:F)];
return s&&a?"passage":!e||!(o[n]&r&j)?"wall":s?"forward":a?"backward":"wall"}function P(o,t=2){return String(Number(Math.abs(o)<.1?o.toPrecision(2):o.toFixed(t)))}function at(o,t,e,...n){let i=L[e],[r,s]=[x(o.distances,t),x(o.costs,t)],a=[i.place(rt(o,t))],l=o.countsHours?i.hour:i.distance;o.cells[t]===0?a.push(i.wall):r<
1/0?a.push(l(P(r+(o.countFrom??0),3))):o.region?.[t]?a.push(i.withinReach):o.distances&&a.push(i.notReached),o.cells[t]!==0&&s<1/0&&a.push(`${i.cost} ${P(s,3)}`),
a.push(...n);let u=o.marks?.find(c=>c.cell===t),m=o.lines?.filter(({dotted:c,shift:p})=>!c&&!p);return u?a.push(i.marks[u.kind]):m?.some(({cells:c})=>Array.prototype.
includes.call(c,t))&&a.push(i.onPath),a.filter(Boolean).join(" · ")}var I=o=>parseInt(o.slice(1),16),lt=o=>"#"+o.toString(16).padStart(6,"0");function ct(o,t){return 2*(o>>16)+7*(o>>8&255)+(o&255)>1200?t.ink:t.paper}function pt(o,t,e){
let n=1-e,i=(o>>16)*n+(t>>16)*e,r=(o>>8&255)*n+(t>>8&255)*e;return i<<16|r<<8|(o&255)*n+(t&255)*e}var Zt=.35,V=class{ramp;least;span;constructor(t,{least:e,most:n}={least:0,most:0}){this.ramp=Int32Array.from(t,I),this.least=e,this.span=n-e||1}along(t){return(t-
this.least)/this.span}colour(t){return this.ramp[this.along(t)*(this.ramp.length-1)+.5|0]}},B=class{constructor(t,e){this.scene=t;this.palette=e;let{cells:n,costs:i,
distances:r,ranges:s}=t;this.wall=I(e.wall),this.floor=I(t.style==="pipes"?e.dryPipe:e.floor),this.region=I(e.region),this.earth=I(e.earth),this.byLabel=e.labels.
map(I),this.byDistance=new V(e.distances,s?.distances??st(r,n)),this.byCost=new V(e.costs,s?.costs??st(i,n)),this.until=t.until??1/0}scene;palette;wall;floor;region;earth;byLabel;byDistance;byCost;until;isPending(t){
let e=x(this.scene.distances,t);return e>this.until&&e<1/0}fill(t){let e=this.scene.tint?.(t);if(this.scene.cells[t]===0)return e===void 0?this.swatch(t)??this.
wall:pt(this.wall,e,Zt);if(e!==void 0)return e;let n=this.paint(t),i=x(this.scene.costs,t);return i===1/0?n??this.floor:n===void 0?this.byCost.colour(i):pt(n,this.
earth,this.palette.costShade*this.byCost.along(i))}swatch(t){let{swatches:e}=this.scene;return e?.places[t]?e.colours[e.places[t]-1]:void 0}paint(t){if(this.isPending(
t))return;let e=x(this.scene.labels,t);if(e<1/0)return this.swatch(t)??this.byLabel[e%this.byLabel.length];let n=x(this.scene.distances,t);return n<1/0?this.byDistance.
colour(n):this.scene.region?.[t]?this.region:void 0}caption(t){let{caption:e,cells:n,costs:i,countFrom:r=0,distances:s,labels:a}=this.scene;if(e)return e(t);let l=x(
s??a??i,t);return l===1/0||n[t]===0||this.isPending(t)?"":s?P(l+r,Math.abs(l)<100?1:0):P(l)}captionOnMark(t){let e=this.caption(t);return this.scene.caption||this.
scene.distances&&e!=="0"?e:""}note(t){let{cells:e,costs:n,distances:i,labels:r,note:s}=this.scene;if(s)return s(t);let a=x(n,t);return(i||r)&&e[t]&&a!==1&&a<1/0?
`+${P(a)}`:""}};var Xt=24;function bt(o,t,e,{cell:n,kind:i,text:r}){let s=(m,c)=>({centre:m,radius:c,words:O(r??o.palette.marks[i].letter,c*1.25,c*1.5)}),a=R(t,o.captionOnMark(
n));if(!a.size)return[s(e,Math.max(t*.38,(o.scene.marks?.length??0)<=Xt?9:2.5))];let l=Math.max(t*.38,Math.min(t*.5,11),a.ground/2),u=s(g(e,[-1,-1],Math.min(t/2,
t*.33+4)),b(t*.26,5.6,12));return[{centre:e,radius:l,words:a},u]}function yt(o){let{look:t,palette:e,pen:n,scene:i,side:r}=o;for(let s of i.marks??[]){let[a,{rim:l,
face:u,ink:m}]=[o.centre(s.cell),e.marks[s.kind]];for(let{centre:c,radius:p,words:d}of o.isNear(a)?bt(t,r,a,s):[])n.disc(c,p,l),n.disc(c,p-b(p*.14,.5,3),u),n.write(
d,c,m,"bold")}}function wt(o,t,e){let n=({centre:i,radius:r})=>Math.hypot(...g(e,i,-1))<=r;return o.scene.marks?.findLast(i=>bt(o,t.side,t.centreOf(i.cell),i).some(
n))?.cell}var xt=11,vt=2;function St(o){let t=10**Math.floor(Math.log10(o));return t*([1,2,5].find(e=>e*t>=o)??10)}function Jt(o,t,e,n){let[i,r]=[St(Math.max(n,1)),[]];for(let s=t,
a=t;s<e;s++){let l=s%o;s<a||l%i||l>0&&l+n>o||(r.push([String(l),s+.5]),a=s+n)}return r}function Qt({end:o,first:t,pitch:e,scene:n},i,r){if(i===1&&n.layerRows)return Jt(
n.layerRows,t[1],o[1],(r+6)/e[1]);let[s,a]=n.axes?.[i]??[-.5,1],l=Math.abs(a*(r+(n.axes?40:6))/e[i]),u=St(n.axes?l:Math.max(l,1)),m=b(-Math.floor(Math.log10(u)),
0,15),[c,p]=[t,o].map(d=>(s+a*d[i])/u).sort((d,h)=>d-h);return Array.from({length:Math.floor(p)-Math.ceil(c)+1},(d,h)=>{let f=(Math.ceil(c)+h)*u;return[f.toFixed(
m),(f-s)/a]})}function Pt(o){let{gutter:t,origin:e,palette:n,pen:i,pitch:r,scene:s,size:a}=o,[l,u]=t,[m,c]=[Math.max(e[0],l)-vt,Math.max(e[1],u)-vt];i.box([0,0],
[m,a[1]],n.paper),i.box([0,0],[a[0],c],n.paper);let p=[s.axes?l:7*String(s.cols-1).length,xt-2];for(let d of[0,1])for(let[h,f]of Qt(o,d,p[d])){let y=e[d]+f*r[d];
if(y<[m,c][d]||y+p[d]/2>a[d])continue;let k=d===0?[y,c-u/2]:[m-l/2+1,y];i.write({text:h,size:xt,room:a[0]},k,n.faintInk)}i.context.beginPath(),i.context.rect(e[0]<
m?m:0,e[1]<c?c:0,...a),i.context.clip()}var kt=[[S,[1,0]],[A,[0,1]]];function Mt(o,t){let{look:e,palette:n,pen:i,scene:r,side:s}=o;i.box(g(o.place(o.first),[1,1],-2),g(o.place(o.end),[1,1],2),n.wall);
let[a,l]=[[],[]];for(let u of t){let[m,c]=[o.centre(u),e.fill(u)];if(c!==e.wall){if(r.style==="pipes"){te(o,u,lt(c));continue}i.box(g(m,[1,1],-s/2),g(m,[1,1],s/
2),lt(c));for(let[p,[d,h]]of kt){let f=[-.5,.5].map(y=>g(g(m,[d,h],s/2),[h,d],y*s));T(r,u,p)!=="wall"?a.push(f):r.style==="walls"&&l.push(f)}}}s>=12&&i.stroke(a,
1,`${n.paper}88`,"butt"),i.stroke(l,b(s/10,2,8),n.wall)}function te(o,t,e){let{look:n,pen:i,scene:r,side:s}=o,a=o.centre(t),u=[[F,[0,-1],t>=r.cols&&T(r,t-r.cols,
A)!=="wall"],[S,[1,0],T(r,t,S)!=="wall"],[A,[0,1],T(r,t,A)!=="wall"],[z,[-1,0],t>0&&T(r,t-1,S)!=="wall"]].filter(([p])=>r.cells[t]&p).map(([,p,d])=>[a,g(a,p,d?s/
2+.4:s*.43)]);i.stroke(u,s*.4,e,"butt");let{size:m,ground:c}=R(s,n.caption(t));m?i.pill(a,s*.34,c,e):i.disc(a,s*(s>=H&&r.flow?.34:.2),e)}function At(o,t){let{palette:e,
pen:n,scene:i,side:r}=o;for(let s of t)for(let[a,[l,u]]of kt){let m=T(i,s,a);if(m!=="forward"&&m!=="backward")continue;let[c,p]=[g(o.centre(s),[l,u],r/2),Math.max(
r*.19,3.5)];n.gate(c,m==="forward"?[l,u]:[-l,-u],p,e.ink,e.paper)}}function Lt(o,t){let{cells:e,points:n,colour:i=o.palette.path,dotted:r,shift:s=0}=t,{palette:a,pen:l,scene:u,side:m}=o,c=e.length>6*(u.rows+u.cols),p=s?b(m*.08,
2,4):b(m*.2,c?2:3,12),d=[],h,f=!1,y=n?n.length/2:e.length;for(let k=0;k<y;k++){let Ht=n?o.place([n[2*k+1]+.5,n[2*k]+.5]):o.centre(e[k]),D=g(Ht,o.pitch,s);if(h&&
k<y-1&&Math.abs(D[0]-h[0])+Math.abs(D[1]-h[1])<1)continue;let X=r||n!==void 0||o.isNear(D);X&&!f&&d.push(h?[h]:[]),(X||f)&&d[d.length-1].push(D),[h,f]=[D,X]}r&&
l.context.setLineDash([0,2*p]),l.stroke(d,p+Math.min(p/2,3),a.paper),l.stroke(d,p,i),l.context.setLineDash([])}function Et(o){let{look:t,palette:e,pen:n,scene:i,
side:r}=o;if(r<H){i.flow&&o.visible(26).forEach(l=>Tt(o,l,13,ct(t.fill(l),e)));return}let s=new Map;for(let{cells:l,points:u,colour:m=e.path,dotted:c,shift:p}of i.
lines??[])if(!(u||c||p))for(let d=0;d<l.length;d++)o.isNear(o.centre(l[d]))&&s.set(l[d],m);let a=new Set(i.marks?.map(({cell:l})=>l));for(let l of o.visible()){
let[u,m,c]=[o.centre(l),s.get(l),ct(t.fill(l),e)],[p,d]=[m?e.paper:c,i.style==="pipes"?e.paper:c],h=(f,y)=>n.write(O(f,r*.16+3,r*.44),g(u,y,r),d);if(!a.has(l)){
let f=R(r,t.caption(l));i.flow?(m&&n.disc(u,r*.37,m),Tt(o,l,r*.3+4,p),h(f.text,[-.26,-.34])):f.size&&(m&&n.pill(u,r*.37,f.ground,m),n.write(f,u,p))}h(t.note(l),
[.28,.35])}}function Tt(o,t,e,n){let[i,r]=o.scene.flow?.subarray(2*t,2*t+2)??[];(i||r)&&!o.look.isPending(t)&&o.pen.arrow(o.centre(t),[r,i],e,n)}function It(o,{
cell:t,colour:e=o.palette.ink}){let[n,i]=o.pitch.map(l=>Math.max(l,6)),[r,s]=g(o.centre(t),[n,i],-.5),a=b(o.side/14,2,4);for(let[l,u]of[[a+2,o.palette.paper],[a,
e]])Object.assign(o.pen.context,{lineWidth:l,strokeStyle:u}).strokeRect(r,s,n,i)}function Ct(o,t){let{palette:e,pen:n,scene:i}=o,r=[];for(let s=t;s<i.rows;s+=t)
r.push([o.place([0,s]),o.place([i.cols,s])]);n.stroke(r,b(o.side/6,1,6),e.paper,"butt"),n.stroke(r,b(o.side/12,.5,3),e.ink,"butt")}var q=class{constructor(t,e,n){this.look=t;this.pen=e;this.scene=t.scene,this.palette=t.palette,this.size=n.size,this.gutter=n.gutter,this.side=n.side,this.origin=
n.origin(),this.pitch=n.pitch(),this.first=v(i=>b(Math.floor(n.toMap([0,0])[i]),0,n.cells[i])),this.end=v(i=>b(Math.ceil(n.toMap(n.size)[i]),0,n.cells[i]))}look;pen;scene;palette;size;gutter;side;origin;pitch;first;end;place([
t,e]){return[this.origin[0]+t*this.pitch[0],this.origin[1]+e*this.pitch[1]]}centre(t){return this.place([t%this.scene.cols+.5,Math.floor(t/this.scene.cols)+.5])}isNear([
t,e]){let n=Math.max(this.pitch[0],this.pitch[1])+12;return t>-n&&e>-n&&t<this.size[0]+n&&e<this.size[1]+n}visible(t=0){let[e,n]=this.pitch.map(s=>Math.max(Math.
ceil(t/s),1)),i=(s,a)=>s-s%a+(a>>1),r=[];for(let s=i(this.first[1],n);s<this.end[1];s+=n)for(let a=i(this.first[0],e);a<this.end[0];a+=e)r.push(s*this.scene.cols+
a);return r}};var ee=3,ne=[0,F,0,z,j,S,0,A,0];function Ot(o){let{pen:t,scene:e,side:n}=o,i=n<(U(e)?6:1.5)?Math.min(t.ratio,2):1,[r,s]=[Nt(o,0,i),Nt(o,1,i)],a=new ImageData(r.
pixels,s.pixels),{data:l}=a,u=4*r.pixels,[m,c]=[new Y(o,r),new Y(o,r)],p=h=>3*s.cell[h]+s.third[h];for(let h=0;h<s.pixels;h++){let[f,y]=[p(2*h),p(2*h+1)];if(h>0&&
f===p(2*h-2)&&y===p(2*h-1)){l.copyWithin(h*u,(h-1)*u,h*u);continue}c.taken===f&&([m,c]=[c,m]),ie(m.take(f),f===y?m.take(f):c.take(y),l.subarray(h*u))}let d=Object.
assign(document.createElement("canvas"),{width:a.width,height:a.height});d.getContext("2d")?.putImageData(a,0,0),t.context.imageSmoothingEnabled=!1,t.context.drawImage(
d,r.start,s.start,a.width/i,a.height/i)}var U=({style:o="blocks"})=>o!=="blocks";function Nt({origin:o,pitch:t,scene:e,size:n},i,r){let s=i===0?e.cols:e.rows,a=Math.
max(o[i],0),l=Math.min(o[i]+s*t[i],n[i])-a,u=Math.max(Math.round(l*r),1),m=f=>(a-o[i]+f/r)/t[i],c=t[i]*r<(U(e)?1.5:1),p=U(e)?1:3,d=Uint32Array.from({length:2*u},
(f,y)=>{let k=c?3*Math.floor(m(y>>1))+1+p*(y&1):3*m(y/2+.25);return b(k,0,3*s-1)}),h=Uint8Array.from(d,f=>U(e)?f%3:1);return{start:a,pixels:u,cell:d.map(f=>f/3),
third:h}}var Y=class{constructor(t,e){this.sheet=t;this.across=e;this.sums=new Int32Array(2*e.pixels)}sheet;across;taken=-1;sums;take(t){let{across:e,sums:n}=this;
if(this.taken===t)return n;this.taken=t;let[i,r]=[Math.floor(t/3),t%3],{look:s,scene:a}=this.sheet,l=!U(a),u=-1,m=0;n.fill(0);for(let c=0;c<n.length;c++){let p=i*
a.cols+e.cell[c];p!==u&&(m=s.fill(u=p));let d=l||oe(a,p,r,e.third[c])?m:s.wall,h=d===s.wall?1:ee;n[c&-2]+=h*(d&16711935),n[c|1]+=h*((d&65280)<<8|1)}return n}};function oe(o,t,e,n){
return o.style==="pipes"?(o.cells[t]&ne[3*e+n])!==0:e<2&&n<2?!0:e!==n&&T(o,t,n===2?S:A)!=="wall"}function ie(o,t,e){for(let n=0;n<o.length;n+=2){let i=o[n]+t[n],
r=o[n+1]+t[n+1],s=1/(r&65535);e[2*n]=(i>>16)*s,e[2*n+1]=(r>>16)*s,e[2*n+2]=(i&65535)*s,e[2*n+3]=255}}function ut(o,t,e,n,i){[o.width,o.height]=n.size.map(c=>Math.round(c*t));let r=o.getContext("2d");if(!r)return;let s=new q(e,new G(r,t),n),{layerRows:a,lines:l=[],
oneWay:u}=e.scene,m=n.isDetailed?s.visible():[];s.pen.box([0,0],n.size,e.palette.paper),n.isDetailed?Mt(s,m):Ot(s),Pt(s),a&&Ct(s,a),l.forEach(c=>Lt(s,c)),Et(s),
u&&At(s,m),i.forEach(c=>It(s,c)),yt(s)}var Rt=4,re=1600,se=4096,K=class{constructor(t,e){this.palette=e;t.append(w("div",{className:"gw-painter"},this.canvas)),ht(this),new ResizeObserver(()=>this.measure()).
observe(this.canvas)}palette;canvas=w("canvas",{role:"img"});camera=new C;tool=null;letsPageScroll=!1;onPoint=()=>{};companions=[];openingSide=0;scene=null;look=null;subject=null;isSteered=!1;pointer=null;pointed=null;isFrameRequested=!1;show(t){
let e=t.rows!==this.scene?.rows||t.cols!==this.scene.cols;[this.scene,this.look]=[t,null],e&&(Object.assign(this.camera,{cells:[t.cols,t.rows],fitted:!0}),this.
isSteered=!1,Object.assign(this.camera,{crop:t.crop,hasCoordinates:!!t.axes}),this.measure()),this.repaint()}get swipeScrollsPage(){return this.letsPageScroll&&
!this.isSteered}zoom(t){this.steer(e=>{let{camera:n,subject:i}=e,r=i===null?void 0:n.centreOf(i),s=r?.every((a,l)=>a>=0&&a<=n.size[l]);n.zoom(t,s?r:void 0),s&&e.
keepSubjectInView()})}fit(){this.steer(({camera:t})=>t.fit())}pan(t,e){this.steer(({camera:n})=>n.pan([t,e]))}follow(t,e=0){this.subject=t,e&&this.camera.enlarge(
e),this.keepSubjectInView(),this.refresh()}cellAt(t){return(this.scene?wt(this.lookOf(this.scene),this.camera,t):void 0)??this.camera.cellAt(t)}toPng(){let[t,{cells:e}]=[
w("canvas"),this.camera],n=Math.max(...e),i=Math.min(b(Math.floor(re/n),1,64),se/n),r=Object.assign(new C,{cells:e,size:C.sizeFor(e,i)});return r.hasCoordinates=
this.camera.hasCoordinates,r.fit(),this.scene&&ut(t,1,new B(this.scene,this.palette),r,[]),new Promise((s,a)=>t.toBlob(l=>l?s(l):a(new Error("the browser could \
not make the picture"))))}viewChanged(){let{side:t,focus:e,fitted:n}=this.camera;this.steer(({camera:i})=>Object.assign(i,{side:t,focus:e,fitted:n}))}pointAt(t){
this.pointer=t;let e=t&&this.cellAt(t);e!==this.pointed&&(this.pointed=e,this.onPoint(e),this.camera.side>=Rt&&this.repaint())}lookOf(t){return this.look??=new B(
t,this.palette)}steer(t){for(let e of new Set([this,...this.companions]))t(e),e.isSteered=!e.camera.fitted,e.refresh()}keepSubjectInView(){this.subject===null||
this.camera.fitted||this.camera.size.includes(0)||(this.camera.reveal(this.subject),this.camera.fill())}measure(){let{camera:t,canvas:e}=this;t.size=[e.clientWidth,
e.clientHeight],this.openingSide&&!t.size.includes(0)&&(t.fit(),t.enlarge(this.openingSide),this.openingSide=0),this.keepSubjectInView(),this.refresh()}refresh(){
this.camera.fitted&&this.camera.fit(),this.canvas.style.touchAction=this.swipeScrollsPage?"pan-y":"none",this.pointAt(this.pointer),this.repaint()}repaint(){this.
isFrameRequested||(this.isFrameRequested=!0,requestAnimationFrame(()=>{this.isFrameRequested=!1;let{camera:t,pointed:e,scene:n}=this;if(!n||t.size.includes(0))return;
let i=e!==null&&t.side>=Rt?[{cell:e}]:[];ut(this.canvas,devicePixelRatio,this.lookOf(n),t,[...i,...n.frames??[]])}))}};var W=4,$=class{constructor(t,e){this.show=t;this.lang=e;let n=L[e];for(;t.lastStep/this.speed>(t.seconds??1/0);)this.speed*=W;this.playButton=E("play","",n.playOrPause,
"Space",()=>this.playOrPause()),this.speedButton=E("speed","",n.changeSpeed,"",()=>this.changeSpeed()),this.slider=w("input",{type:"range",min:"0",max:String(t.
lastStep),ariaLabel:n.step}),this.slider.oninput=()=>this.goTo(this.slider.valueAsNumber);let i=E("back","",n.back,"←",()=>this.goTo(this.step-1)),r=E("forwar\
d","",n.forward,"→",()=>this.goTo(this.step+1)),s=w("div",{className:"gw-playback"},i,this.playButton,r,this.slider);this.controls=[s,this.clock,this.speedButton]}show;lang;controls;keys={
" ":()=>this.playOrPause(),ArrowLeft:t=>this.goTo(this.step-(t.shiftKey?10:1)),ArrowRight:t=>this.goTo(this.step+(t.shiftKey?10:1)),Home:()=>this.goTo(0),End:()=>this.
goTo(this.show.lastStep)};playButton;speedButton;slider;clock=w("output",{className:"gw-clock",ariaLive:"off"});step=0;speed=W;frame=null;goTo(t){this.pause(),this.
display(t)}playFromStart(){this.goTo(0),this.play()}pause(){this.frame!==null&&cancelAnimationFrame(this.frame),this.frame=null,this.labelButtons()}playOrPause(){
if(this.frame!==null)return this.pause();this.step===this.show.lastStep&&this.display(0),this.play()}play(){let[t,e]=[performance.now(),this.step],n=()=>{let i=e+
Math.floor((performance.now()-t)/1e3*this.speed);if(i>=this.show.lastStep)return this.goTo(i);i!==this.step&&this.display(i),this.frame=requestAnimationFrame(n)};
this.frame=requestAnimationFrame(n),this.labelButtons()}changeSpeed(){let t=this.frame!==null;this.speed=this.speed>W&&this.speed>=this.show.lastStep?W:this.speed*
W,this.pause(),t&&this.play()}display(t){this.step=b(t,0,this.show.lastStep),this.slider.valueAsNumber=this.step,this.clock.textContent=this.slider.ariaValueText=
this.show.showStep(this.step)}labelButtons(){let t=L[this.lang];this.playButton.textContent=this.playButton.ariaLabel=this.frame===null?t.play:t.pause,this.speedButton.
textContent=t.perSecond(this.speed)}};function Ft(){return JSON.parse(document.getElementById("data")?.textContent??"")}function mt(){return document.getElementsByTagName("main")[0]}function zt(o){let t=atob(o),e=new Uint8Array(t.length);for(let n=0;n<t.length;n++)e[n]=t.charCodeAt(n);return new Response(new Blob([e]).stream().pipeThrough(new DecompressionStream(
"gzip"))).arrayBuffer()}var ae={u8:Uint8Array,i8:Int8Array,u32:Uint32Array,f64:Float64Array};async function M(o){let t=document.getElementById(o);if(t)return new ae[t.dataset.type](await zt(
t.textContent))}async function le(o){let t=await M("lines"),e=0;return o.lines.map(n=>({cells:[],points:t?.subarray(e,e+=2*n)}))}async function Dt(o){let{rows:t,
cols:e,style:n,oneWay:i,marks:r,crop:s}=o,a=await M("swatches"),l={rows:t,cols:e,style:n,oneWay:i,marks:r,crop:s,axes:o.axes??void 0,swatches:a&&{places:a,colours:o.
swatches},lines:await le(o),cells:await M("cells")??new Uint8Array,costs:await M("costs"),distances:await M("distances"),labels:await M("labels"),region:await M(
"region"),flow:await M("flow"),ranges:{costs:o.costs??void 0,distances:o.distances??void 0},countFrom:o.hours?1:0},u=await M("route")??new Uint32Array;return{scene:l,
route:u,points:await M("points")}}var ce=2**25,pe=15,Z=class{constructor(t,e){this.scale=e;let n=e.most-e.least;this.stride=e.whole&&n<ce?1:10**Math.floor(Math.log10((n||1)/pe)),this.lastStep=Math.
ceil(n/this.stride),this.counts=new Uint32Array(this.lastStep+1);let i=Float64Array.from(this.counts,(r,s)=>this.distanceAt(s));for(let r=0;r<t.length;r++){let s=x(
t,r);if(s===1/0)continue;let a=Math.floor((s-e.least)/this.stride);for(;i[a]<s;)a++;this.counts[a]++}for(let r=1;r<=this.lastStep;r++)this.counts[r]+=this.counts[r-
1]}scale;lastStep;stride;counts;distanceAt(t){if(t===this.lastStep)return this.scale.most;let e=this.scale.least+t*this.stride;return this.stride<1?Number(e.toPrecision(
12)):e}reachedAt(t){return this.counts[t]}};var ue=16;async function me(o){let{scene:t,route:e,points:n}=await Dt(o),i=[...o.gap?[{cells:o.gap,dotted:!0}]:[],{cells:e,points:n}],r={...t,lines:[...t.lines??
[],...i]},[s,a]=[w("div",{className:"map"}),w("p",{className:"readout"})],l=new K(s,o.palette);l.canvas.ariaLabel=o.summary,l.onPoint=f=>a.textContent=f===null?
"":de(o,r,f),l.show(r);let u=he(o,r,e,l),m=w("nav",{className:"gw-controls"},...u?.controls??[],nt([l],"en")),c=w("p",{className:"summary"},o.summary),p=o.noPath?
[w("p",{className:"no-path"},`There is ${o.noPath} to the goal.`)]:[],d=document.getElementsByTagName("footer")[0],h=w("header",{},c,a);mt().replaceChildren(h,...p,
s,d,m,ot("en",u!==null)),tt(document,{...u?.keys,...et([l])})}function de(o,t,e){let[n,i]=[x(t.distances,e),x(t.labels,e)],r=o.hours&&n<1/0?`hour ${P(n+1)}`:"";
return at({...t,countFrom:0},e,"en",r,i<1/0?`${o.labelName} ${i}`:"")}function he(o,t,e,n){if(!t.distances||!o.distances)return null;let i=new Z(t.distances,o.distances),
{lastStep:r}=i;if(r===0)return null;let s=Math.min(x(t.distances,e.at(-1)??0),o.distances.most),a=m=>P(i.distanceAt(m)+(t.countFrom??0)),l=m=>{let[c,p]=[i.distanceAt(
m),i.reachedAt(m)];n.show({...t,until:c,lines:c>=s?t.lines:[]});let d=`${p.toLocaleString("en")} ${p===1?"cell":"cells"}`;return`${o.hours?"hour":"distance"} ${a(
m)} of ${a(r)} · ${d}`};mt().style.setProperty("--gw-clock-width",`${l(r).length}ch`);let u=new $({lastStep:r,seconds:ue,showStep:l},"en");return u.goTo(r),u}me(
Ft());})();
