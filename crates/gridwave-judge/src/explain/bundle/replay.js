/*! Made by `web/build pages` from web/src/pages/replay. Do not edit. */
"use strict";(()=>{var w=(r,t,e)=>Math.min(Math.max(r,t),e),v=r=>[r(0),r(1)],b=([r,t],[e,n],o)=>[r+e*o,t+n*o];var Et=(r,t)=>[10+7*(t?9:String(r-1).length),20],S=class{size=[0,0];cells=[1,1];crop;hasCoordinates=!1;side=1;focus=[0,0];fitted=!0;static sizeFor(t,e){return v(
n=>Et(t[1],!1)[n]+Math.max(t[n]*e,32)+8)}get gutter(){return Et(this.cells[1],this.hasCoordinates)}get isDetailed(){return this.side>=9}room(){return v(t=>Math.
max(this.size[t]-this.gutter[t]-8,1))}middle(){return b(this.gutter,this.room(),.5)}fittingSide(){let[[t,e],[n,o]]=[this.room(),this.crop?.[1]??this.cells],i=Math.
min(t/n,e/o,96);return i>=4?Math.floor(i):i}fit(){this.side=this.fittingSide();let[t,e]=this.crop??[[0,0],this.cells];this.focus=b(t,e,.5),this.fitted=!0}pitch(){
return v(t=>this.isDetailed?this.side:Math.max(this.side,32/this.cells[t]))}origin(){let[t,e]=[this.middle(),this.pitch()];return v(n=>Math.round(t[n]-this.focus[n]*
e[n]))}toMap(t){let[e,n]=[this.origin(),this.pitch()];return v(o=>(t[o]-e[o])/n[o])}cellAt(t){let[[e,n],[o,i]]=[this.toMap(t).map(Math.floor),this.cells];return e>=
0&&e<o&&n>=0&&n<i?n*o+e:null}centreOf(t){let[e,n,[o]]=[this.origin(),this.pitch(),this.cells];return[e[0]+(t%o+.5)*n[0],e[1]+(Math.floor(t/o)+.5)*n[1]]}pan(t){let e=this.
pitch();this.focus=v(n=>w(this.focus[n]-t[n]/e[n],0,this.cells[n])),this.fitted=!1}zoom(t,e=this.middle()){if(this.side*t<=this.fittingSide()*1.001)return this.
fit();let[n,o]=[this.middle(),this.pitch()];this.side=Math.min(this.side*t,160);let i=this.pitch();this.pan(v(s=>(e[s]-n[s])*(1-i[s]/o[s])))}enlarge(t){this.side<
t&&this.zoom(1.3*t/this.side)}reveal(t){if(this.fitted)return;let[e,n,o]=[this.centreOf(t),this.middle(),this.room()],i=s=>{let a=Math.max(o[s]/2-3.5*this.side,
0);return w(e[s],n[s]-a,n[s]+a)-e[s]};this.pan(v(i))}fill(){let[t,e]=[this.room(),this.pitch()];this.focus=v(n=>{let o=Math.min(t[n]/e[n],this.cells[n])/2;return w(
this.focus[n],o,this.cells[n]-o)})}};var ne='"Noto Sans", "Segoe UI", "Helvetica Neue", Arial, sans-serif',re=.5,oe=7;function ie(r,t,e){let n=Math.floor(Math.min(t,e/Y(r,1)));return r&&n>=oe?n:0}var O=(r,t,e)=>({
text:r,size:ie(r,t,e),room:e}),Y=(r,t)=>re*t*r.length,X=class{constructor(t,e){this.context=t;this.ratio=e;t.scale(e,e)}context;ratio;font="";box([t,e],[n,o],i){
let s=a=>Math.round(a*this.ratio)/this.ratio;this.context.fillStyle=i,this.context.fillRect(s(t),s(e),s(n)-s(t),s(o)-s(e))}stroke(t,e,n,o="round"){let{context:i}=this;
Object.assign(i,{lineWidth:e,strokeStyle:n,lineCap:o,lineJoin:"round"}),i.beginPath();for(let s of t)s.forEach(([a,l],m)=>m?i.lineTo(a,l):i.moveTo(a,l));i.stroke()}disc([
t,e],n,o){this.context.fillStyle=o,this.context.beginPath(),this.context.arc(t,e,n,0,2*Math.PI),this.context.fill()}pill(t,e,n,o){let i=Math.max(n/2-e,.01);this.
stroke([[b(t,[1,0],-i),b(t,[1,0],i)]],2*e,o)}write({text:t,size:e,room:n},[o,i],s,a=""){if(e===0)return;let l=`${a} ${e}px ${ne}`;l!==this.font&&(this.context.font=
this.font=l),this.context.fillStyle=s,this.context.textAlign="center",this.context.fillText(t,o,i+e*.36,n)}arrow(t,e,n,o){let[i,s]=e.map(u=>u/Math.hypot(...e)),
a=b(t,[i,s],n/2),l=u=>b(a,[-i-u*s,-s+u*i],n*.34),m=[b(a,[i,s],-n),a];this.stroke([m,[l(.85),a,l(-.85)]],Math.max(n/10,1),o)}gate(t,[e,n],o,i,s){let a=b(t,[e,n],
-o*.45),[l,m]=[.62,-.62].map(u=>b(a,[-n,e],o*u));this.stroke([[l,b(a,[e,n],o),m,l]],o*.3,s),this.context.fillStyle=i,this.context.fill()}};var W=13,se=8,[Tt,ae]=[.22,4];function $(r,t){let e=r<W?0:Math.min(r*.55,r*.2+7),n=O(t,e,r-Math.max(r*Tt,ae));return{...n,ground:Math.min(Y(t,n.size)*1.2,n.room)+
3}}var lt=r=>Math.ceil(Math.max(Y(r,se)/(1-Tt),16));function d(r,t={},...e){let n=Object.assign(document.createElement(r),t);return n.append(...e),n}var N=1.5,le=10,pe=300;function pt(r,{clientX:t,clientY:e}){let{left:n,top:o}=r.getBoundingClientRect();return[t-n,e-o]}function*ce(r,t){let e=v(o=>Math.abs(t[o]-
r[o])),n=[0,0];for(;n[0]<e[0]||n[1]<e[1];)n[(n[0]+.5)*e[1]<(n[1]+.5)*e[0]?0:1]++,yield v(o=>r[o]+n[o]*Math.sign(t[o]-r[o]))}function Lt(r){let{camera:t,canvas:e}=r,
n=new Map,o=null,i=null,s=!1,a=p=>v(c=>w(Math.floor(t.toMap(p)[c]),0,t.cells[c]-1)),l=(p,c)=>{let[h,{tool:f}]=[r.cellAt(c),r];h!==null&&p.button!==1&&f?.press(h,
p)&&(o={tool:f,at:a(c)})},m=p=>{o?.tool[p](),[o,i,s]=[null,null,!1]};e.addEventListener("pointerdown",p=>{let c=pt(e,p),h=r.cellAt(c);e.setPointerCapture(p.pointerId),
n.set(p.pointerId,c),n.size>1?m("cancel"):p.pointerType==="touch"&&(h===null||!r.tool?.holds(h))?i=p:l(p,c),r.pointAt(c)}),e.addEventListener("pointermove",p=>{
let[c,h]=[n.get(p.pointerId),pt(e,p)];if(i&&c){let[f,g]=b(h,c,-1).map(Math.abs);if(Math.hypot(f,g)<le)return;(f>g||p.timeStamp-i.timeStamp>=pe)&&l(i,c),[i,s]=[null,
!o&&g>=f&&r.swipeScrollsPage]}if(!s){if(o&&c){let f=a(h);for(let[g,x]of ce(o.at,f))o.tool.drag(x*t.cells[0]+g);o.at=f}else if(c){let f=[...n.values()].find(x=>x!==
c),g=x=>Math.hypot(...b(x,f??c,-1))||1;f&&t.zoom(g(h)/g(c),b(f,b(c,f,-1),.5)),(!f||!t.fitted)&&t.pan(b([0,0],b(h,c,-1),1/n.size)),r.viewChanged()}c&&n.set(p.pointerId,
h),r.pointAt(h)}}),e.addEventListener("touchmove",p=>o&&p.cancelable&&p.preventDefault()),e.addEventListener("pointerup",({pointerId:p})=>{let c=n.get(p);i&&c&&
l(i,c),n.delete(p)&&m("release")}),e.addEventListener("pointercancel",({pointerId:p})=>n.delete(p)&&m("cancel")),e.addEventListener("pointerleave",p=>p.pointerType===
"touch"||r.pointAt(null)),e.addEventListener("contextmenu",p=>r.tool&&p.preventDefault());let u=p=>{if(r.letsPageScroll&&!p.ctrlKey&&!p.metaKey)return;p.preventDefault();
let c=p.deltaY*(p.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:33);t.zoom(N**w(-c/100,-2,2),pt(e,p)),r.viewChanged()};e.addEventListener("wheel",u,{passive:!1})}var Rt=(r,t,e)=>r.map((n,o)=>e(t.slice(-r.length)[o],n)).join(" · "),ue={play:"Play",pause:"Pause",playOrPause:"Play or pause",back:"Step back",forward:"Step f\
orward",step:"Step",changeSpeed:"Change the speed, in steps a second",perSecond:r=>`${r}/s`,zoomIn:"Zoom in",zoomOut:"Zoom out",fit:"Fit",fitWholeMap:"Fit the w\
hole map",help:{play:"play",step:"step",jump:"jump",zoom:"zoom",fit:"fit",move:"or drag to move"},place:r=>Rt(r,["layer","row","column"],(t,e)=>`${t} ${e}`),wall:"\
wall",distance:r=>`distance ${r}`,hour:r=>`hour ${r}`,cost:"cost",withinReach:"within reach",notReached:"not reached",onPath:"on the path",marks:{source:"source",
goal:"goal",closest:"closest cell"}},me={play:"재생",pause:"멈춤",playOrPause:"재생 또는 멈춤",back:"이전 단계",forward:"다음 단계",step:"단계",
changeSpeed:"속도 바꾸기 (초당 단계 수)",perSecond:r=>`${r}/초`,zoomIn:"확대",zoomOut:"축소",fit:"전체",fitWholeMap:"전체 보기",help:{play:"\
재생",step:"한 단계",jump:"처음과 끝",zoom:"확대와 축소",fit:"전체 보기",move:"또는 끌어서 이동"},place:r=>Rt(r,["층","행","열"],(t,e)=>`${e}${t}`),
wall:"벽",distance:r=>`거리 ${r}`,hour:r=>`${r}시간째`,cost:"비용",withinReach:"범위 안",notReached:"닿지 않음",onPath:"경로 위",marks:{source:"\
출발",goal:"도착",closest:"가장 가까운 칸"}},R={en:ue,ko:me};var J=80;function ct(r,t){let e=i=>i.target instanceof Element&&i.target.matches("textarea, select, input:not([type=range]), [contenteditable]")||i.defaultPrevented||
i.ctrlKey||i.metaKey||i.altKey?void 0:t[i.key]??t[i.code],n=i=>{let s=e(i);s&&(i.preventDefault(),i.type==="keydown"&&s(i))},o=new AbortController;for(let i of[
"keydown","keyup"])r.addEventListener(i,n,{signal:o.signal});return()=>o.abort()}function Ct(r){for(let t of r)t.companions=r;return r[0]}function ut(r){let t=Ct(
r);return{"+":()=>t.zoom(N),"=":()=>t.zoom(N),"-":()=>t.zoom(1/N),0:()=>t.fit(),KeyW:()=>t.pan(0,J),KeyA:()=>t.pan(J,0),KeyS:()=>t.pan(0,-J),KeyD:()=>t.pan(-J,0)}}
function C(r,t,e,n,o){let i=n?`${e} (${n})`:e;return d("button",{type:"button",className:`gw-button gw-${r}`,ariaLabel:e,title:i,onclick:o},t)}function mt(r,t){
let[e,n]=[Ct(r),R[t]];return d("div",{className:"gw-view"},C("zoom-out","−",n.zoomOut,"-",()=>e.zoom(1/N)),C("zoom-in","+",n.zoomIn,"+",()=>e.zoom(N)),C("fit",
n.fit,n.fitWholeMap,"0",()=>e.fit()))}function dt(r,t){let{help:e}=R[r],n=(s,a)=>d("span",{},...s.split(" ").map(l=>d("kbd",{},l)),a),o=[n("Space",e.play),n("← \
→",e.step),n("Home End",e.jump)],i=[n("+ −",e.zoom),n("0",e.fit),n("W A S D",e.move)];return d("p",{className:"gw-keys"},...t?o:[],...i)}var[D,P,T,z,Q]=[1,2,4,8,16],ht=4294967295;function K({cols:r,layerRows:t},e){let[n,o]=[Math.floor(e/r),e%r];return t?[Math.floor(n/t),n%t,o]:[n,o]}function M(r,t){
return r===void 0||r[t]===ht?1/0:r[t]}function ft(r,t){if(!r)return;let[e,n]=[1/0,0];for(let o=0;o<r.length;o++){let i=r[o];t[o]===0||i===ht||i===1/0||(i<e&&(e=
i),i>n&&(n=i))}return e<1/0?{least:e,most:n}:void 0}function L({cells:r,cols:t,oneWay:e},n,o){let i=o===P?(n+1)%t?r[n+1]:0:r[n+t]??0,[s,a]=[r[n]&o,i&(o===P?z:D)];
return s&&a?"passage":!e||!(r[n]&i&Q)?"wall":s?"forward":a?"backward":"wall"}function A(r,t=2){return String(Number(Math.abs(r)<.1?r.toPrecision(2):r.toFixed(t)))}function gt(r,t,e,...n){let o=R[e],[i,s]=[M(r.distances,t),M(r.costs,t)],a=[o.place(K(r,t))],l=r.countsHours?o.hour:o.distance;r.cells[t]===0?a.push(o.wall):i<1/0?
a.push(l(A(i+(r.countFrom??0),3))):r.region?.[t]?a.push(o.withinReach):r.distances&&a.push(o.notReached),r.cells[t]!==0&&s<1/0&&a.push(`${o.cost} ${A(s,3)}`),a.
push(...n);let m=r.marks?.find(p=>p.cell===t),u=r.lines?.filter(({dotted:p,shift:c})=>!p&&!c);return m?a.push(o.marks[m.kind]):u?.some(({cells:p})=>Array.prototype.
includes.call(p,t))&&a.push(o.onPath),a.filter(Boolean).join(" · ")}var E=r=>parseInt(r.slice(1),16),bt=r=>"#"+r.toString(16).padStart(6,"0");function yt(r,t){return 2*(r>>16)+7*(r>>8&255)+(r&255)>1200?t.ink:t.paper}function wt(r,t,e){
let n=1-e,o=(r>>16)*n+(t>>16)*e,i=(r>>8&255)*n+(t>>8&255)*e;return o<<16|i<<8|(r&255)*n+(t&255)*e}var de=.35,tt=class{ramp;least;span;constructor(t,{least:e,most:n}={least:0,most:0}){this.ramp=Int32Array.from(t,E),this.least=e,this.span=n-e||1}along(t){return(t-
this.least)/this.span}colour(t){return this.ramp[this.along(t)*(this.ramp.length-1)+.5|0]}},j=class{constructor(t,e){this.scene=t;this.palette=e;let{cells:n,costs:o,
distances:i,ranges:s}=t;this.wall=E(e.wall),this.floor=E(t.style==="pipes"?e.dryPipe:e.floor),this.region=E(e.region),this.earth=E(e.earth),this.byLabel=e.labels.
map(E),this.byDistance=new tt(e.distances,s?.distances??ft(i,n)),this.byCost=new tt(e.costs,s?.costs??ft(o,n)),this.until=t.until??1/0}scene;palette;wall;floor;region;earth;byLabel;byDistance;byCost;until;isPending(t){
let e=M(this.scene.distances,t);return e>this.until&&e<1/0}fill(t){let e=this.scene.tint?.(t);if(this.scene.cells[t]===0)return e===void 0?this.swatch(t)??this.
wall:wt(this.wall,e,de);if(e!==void 0)return e;let n=this.paint(t),o=M(this.scene.costs,t);return o===1/0?n??this.floor:n===void 0?this.byCost.colour(o):wt(n,this.
earth,this.palette.costShade*this.byCost.along(o))}swatch(t){let{swatches:e}=this.scene;return e?.places[t]?e.colours[e.places[t]-1]:void 0}paint(t){if(this.isPending(
t))return;let e=M(this.scene.labels,t);if(e<1/0)return this.swatch(t)??this.byLabel[e%this.byLabel.length];let n=M(this.scene.distances,t);return n<1/0?this.byDistance.
colour(n):this.scene.region?.[t]?this.region:void 0}caption(t){let{caption:e,cells:n,costs:o,countFrom:i=0,distances:s,labels:a}=this.scene;if(e)return e(t);let l=M(
s??a??o,t);return l===1/0||n[t]===0||this.isPending(t)?"":s?A(l+i,Math.abs(l)<100?1:0):A(l)}captionOnMark(t){let e=this.caption(t);return this.scene.caption||this.
scene.distances&&e!=="0"?e:""}note(t){let{cells:e,costs:n,distances:o,labels:i,note:s}=this.scene;if(s)return s(t);let a=M(n,t);return(o||i)&&e[t]&&a!==1&&a<1/0?
`+${A(a)}`:""}};var he=24;function At(r,t,e,{cell:n,kind:o,text:i}){let s=(u,p)=>({centre:u,radius:p,words:O(i??r.palette.marks[o].letter,p*1.25,p*1.5)}),a=$(t,r.captionOnMark(
n));if(!a.size)return[s(e,Math.max(t*.38,(r.scene.marks?.length??0)<=he?9:2.5))];let l=Math.max(t*.38,Math.min(t*.5,11),a.ground/2),m=s(b(e,[-1,-1],Math.min(t/2,
t*.33+4)),w(t*.26,5.6,12));return[{centre:e,radius:l,words:a},m]}function It(r){let{look:t,palette:e,pen:n,scene:o,side:i}=r;for(let s of o.marks??[]){let[a,{rim:l,
face:m,ink:u}]=[r.centre(s.cell),e.marks[s.kind]];for(let{centre:p,radius:c,words:h}of r.isNear(a)?At(t,i,a,s):[])n.disc(p,c,l),n.disc(p,c-w(c*.14,.5,3),m),n.write(
h,p,u,"bold")}}function Nt(r,t,e){let n=({centre:o,radius:i})=>Math.hypot(...b(e,o,-1))<=i;return r.scene.marks?.findLast(o=>At(r,t.side,t.centreOf(o.cell),o).some(
n))?.cell}var Ot=11,$t=2;function Dt(r){let t=10**Math.floor(Math.log10(r));return t*([1,2,5].find(e=>e*t>=r)??10)}function fe(r,t,e,n){let[o,i]=[Dt(Math.max(n,1)),[]];for(let s=t,
a=t;s<e;s++){let l=s%r;s<a||l%o||l>0&&l+n>r||(i.push([String(l),s+.5]),a=s+n)}return i}function ge({end:r,first:t,pitch:e,scene:n},o,i){if(o===1&&n.layerRows)return fe(
n.layerRows,t[1],r[1],(i+6)/e[1]);let[s,a]=n.axes?.[o]??[-.5,1],l=Math.abs(a*(i+(n.axes?40:6))/e[o]),m=Dt(n.axes?l:Math.max(l,1)),u=w(-Math.floor(Math.log10(m)),
0,15),[p,c]=[t,r].map(h=>(s+a*h[o])/m).sort((h,f)=>h-f);return Array.from({length:Math.floor(c)-Math.ceil(p)+1},(h,f)=>{let g=(Math.ceil(p)+f)*m;return[g.toFixed(
u),(g-s)/a]})}function zt(r){let{gutter:t,origin:e,palette:n,pen:o,pitch:i,scene:s,size:a}=r,[l,m]=t,[u,p]=[Math.max(e[0],l)-$t,Math.max(e[1],m)-$t];o.box([0,0],
[u,a[1]],n.paper),o.box([0,0],[a[0],p],n.paper);let c=[s.axes?l:7*String(s.cols-1).length,Ot-2];for(let h of[0,1])for(let[f,g]of ge(r,h,c[h])){let x=e[h]+g*i[h];
if(x<[u,p][h]||x+c[h]/2>a[h])continue;let y=h===0?[x,p-m/2]:[u-l/2+1,x];o.write({text:f,size:Ot,room:a[0]},y,n.faintInk)}o.context.beginPath(),o.context.rect(e[0]<
u?u:0,e[1]<p?p:0,...a),o.context.clip()}var Ft=[[P,[1,0]],[T,[0,1]]];function Ht(r,t){let{look:e,palette:n,pen:o,scene:i,side:s}=r;o.box(b(r.place(r.first),[1,1],-2),b(r.place(r.end),[1,1],2),n.wall);
let[a,l]=[[],[]];for(let m of t){let[u,p]=[r.centre(m),e.fill(m)];if(p!==e.wall){if(i.style==="pipes"){be(r,m,bt(p));continue}o.box(b(u,[1,1],-s/2),b(u,[1,1],s/
2),bt(p));for(let[c,[h,f]]of Ft){let g=[-.5,.5].map(x=>b(b(u,[h,f],s/2),[f,h],x*s));L(i,m,c)!=="wall"?a.push(g):i.style==="walls"&&l.push(g)}}}s>=12&&o.stroke(a,
1,`${n.paper}88`,"butt"),o.stroke(l,w(s/10,2,8),n.wall)}function be(r,t,e){let{look:n,pen:o,scene:i,side:s}=r,a=r.centre(t),m=[[D,[0,-1],t>=i.cols&&L(i,t-i.cols,
T)!=="wall"],[P,[1,0],L(i,t,P)!=="wall"],[T,[0,1],L(i,t,T)!=="wall"],[z,[-1,0],t>0&&L(i,t-1,P)!=="wall"]].filter(([c])=>i.cells[t]&c).map(([,c,h])=>[a,b(a,c,h?s/
2+.4:s*.43)]);o.stroke(m,s*.4,e,"butt");let{size:u,ground:p}=$(s,n.caption(t));u?o.pill(a,s*.34,p,e):o.disc(a,s*(s>=W&&i.flow?.34:.2),e)}function Bt(r,t){let{palette:e,
pen:n,scene:o,side:i}=r;for(let s of t)for(let[a,[l,m]]of Ft){let u=L(o,s,a);if(u!=="forward"&&u!=="backward")continue;let[p,c]=[b(r.centre(s),[l,m],i/2),Math.max(
i*.19,3.5)];n.gate(p,u==="forward"?[l,m]:[-l,-m],c,e.ink,e.paper)}}function Wt(r,t){let{cells:e,points:n,colour:o=r.palette.path,dotted:i,shift:s=0}=t,{palette:a,pen:l,scene:m,side:u}=r,p=e.length>6*(m.rows+m.cols),c=s?w(u*.08,
2,4):w(u*.2,p?2:3,12),h=[],f,g=!1,x=n?n.length/2:e.length;for(let y=0;y<x;y++){let B=n?r.place([n[2*y+1]+.5,n[2*y]+.5]):r.centre(e[y]),U=b(B,r.pitch,s);if(f&&y<
x-1&&Math.abs(U[0]-f[0])+Math.abs(U[1]-f[1])<1)continue;let at=i||n!==void 0||r.isNear(U);at&&!g&&h.push(f?[f]:[]),(at||g)&&h[h.length-1].push(U),[f,g]=[U,at]}i&&
l.context.setLineDash([0,2*c]),l.stroke(h,c+Math.min(c/2,3),a.paper),l.stroke(h,c,o),l.context.setLineDash([])}function Kt(r){let{look:t,palette:e,pen:n,scene:o,
side:i}=r;if(i<W){o.flow&&r.visible(26).forEach(l=>Ut(r,l,13,yt(t.fill(l),e)));return}let s=new Map;for(let{cells:l,points:m,colour:u=e.path,dotted:p,shift:c}of o.
lines??[])if(!(m||p||c))for(let h=0;h<l.length;h++)r.isNear(r.centre(l[h]))&&s.set(l[h],u);let a=new Set(o.marks?.map(({cell:l})=>l));for(let l of r.visible()){
let[m,u,p]=[r.centre(l),s.get(l),yt(t.fill(l),e)],[c,h]=[u?e.paper:p,o.style==="pipes"?e.paper:p],f=(g,x)=>n.write(O(g,i*.16+3,i*.44),b(m,x,i),h);if(!a.has(l)){
let g=$(i,t.caption(l));o.flow?(u&&n.disc(m,i*.37,u),Ut(r,l,i*.3+4,c),f(g.text,[-.26,-.34])):g.size&&(u&&n.pill(m,i*.37,g.ground,u),n.write(g,m,c))}f(t.note(l),
[.28,.35])}}function Ut(r,t,e,n){let[o,i]=r.scene.flow?.subarray(2*t,2*t+2)??[];(o||i)&&!r.look.isPending(t)&&r.pen.arrow(r.centre(t),[i,o],e,n)}function jt(r,{
cell:t,colour:e=r.palette.ink}){let[n,o]=r.pitch.map(l=>Math.max(l,6)),[i,s]=b(r.centre(t),[n,o],-.5),a=w(r.side/14,2,4);for(let[l,m]of[[a+2,r.palette.paper],[a,
e]])Object.assign(r.pen.context,{lineWidth:l,strokeStyle:m}).strokeRect(i,s,n,o)}function qt(r,t){let{palette:e,pen:n,scene:o}=r,i=[];for(let s=t;s<o.rows;s+=t)
i.push([r.place([0,s]),r.place([o.cols,s])]);n.stroke(i,w(r.side/6,1,6),e.paper,"butt"),n.stroke(i,w(r.side/12,.5,3),e.ink,"butt")}var et=class{constructor(t,e,n){this.look=t;this.pen=e;this.scene=t.scene,this.palette=t.palette,this.size=n.size,this.gutter=n.gutter,this.side=n.side,this.origin=
n.origin(),this.pitch=n.pitch(),this.first=v(o=>w(Math.floor(n.toMap([0,0])[o]),0,n.cells[o])),this.end=v(o=>w(Math.ceil(n.toMap(n.size)[o]),0,n.cells[o]))}look;pen;scene;palette;size;gutter;side;origin;pitch;first;end;place([
t,e]){return[this.origin[0]+t*this.pitch[0],this.origin[1]+e*this.pitch[1]]}centre(t){return this.place([t%this.scene.cols+.5,Math.floor(t/this.scene.cols)+.5])}isNear([
t,e]){let n=Math.max(this.pitch[0],this.pitch[1])+12;return t>-n&&e>-n&&t<this.size[0]+n&&e<this.size[1]+n}visible(t=0){let[e,n]=this.pitch.map(s=>Math.max(Math.
ceil(t/s),1)),o=(s,a)=>s-s%a+(a>>1),i=[];for(let s=o(this.first[1],n);s<this.end[1];s+=n)for(let a=o(this.first[0],e);a<this.end[0];a+=e)i.push(s*this.scene.cols+
a);return i}};var ye=3,we=[0,D,0,z,Q,P,0,T,0];function _t(r){let{pen:t,scene:e,side:n}=r,o=n<(q(e)?6:1.5)?Math.min(t.ratio,2):1,[i,s]=[Gt(r,0,o),Gt(r,1,o)],a=new ImageData(i.
pixels,s.pixels),{data:l}=a,m=4*i.pixels,[u,p]=[new nt(r,i),new nt(r,i)],c=f=>3*s.cell[f]+s.third[f];for(let f=0;f<s.pixels;f++){let[g,x]=[c(2*f),c(2*f+1)];if(f>
0&&g===c(2*f-2)&&x===c(2*f-1)){l.copyWithin(f*m,(f-1)*m,f*m);continue}p.taken===g&&([u,p]=[p,u]),ve(u.take(g),g===x?u.take(g):p.take(x),l.subarray(f*m))}let h=Object.
assign(document.createElement("canvas"),{width:a.width,height:a.height});h.getContext("2d")?.putImageData(a,0,0),t.context.imageSmoothingEnabled=!1,t.context.drawImage(
h,i.start,s.start,a.width/o,a.height/o)}var q=({style:r="blocks"})=>r!=="blocks";function Gt({origin:r,pitch:t,scene:e,size:n},o,i){let s=o===0?e.cols:e.rows,a=Math.
max(r[o],0),l=Math.min(r[o]+s*t[o],n[o])-a,m=Math.max(Math.round(l*i),1),u=g=>(a-r[o]+g/i)/t[o],p=t[o]*i<(q(e)?1.5:1),c=q(e)?1:3,h=Uint32Array.from({length:2*m},
(g,x)=>{let y=p?3*Math.floor(u(x>>1))+1+c*(x&1):3*u(x/2+.25);return w(y,0,3*s-1)}),f=Uint8Array.from(h,g=>q(e)?g%3:1);return{start:a,pixels:m,cell:h.map(g=>g/3),
third:f}}var nt=class{constructor(t,e){this.sheet=t;this.across=e;this.sums=new Int32Array(2*e.pixels)}sheet;across;taken=-1;sums;take(t){let{across:e,sums:n}=this;
if(this.taken===t)return n;this.taken=t;let[o,i]=[Math.floor(t/3),t%3],{look:s,scene:a}=this.sheet,l=!q(a),m=-1,u=0;n.fill(0);for(let p=0;p<n.length;p++){let c=o*
a.cols+e.cell[p];c!==m&&(u=s.fill(m=c));let h=l||xe(a,c,i,e.third[p])?u:s.wall,f=h===s.wall?1:ye;n[p&-2]+=f*(h&16711935),n[p|1]+=f*((h&65280)<<8|1)}return n}};function xe(r,t,e,n){
return r.style==="pipes"?(r.cells[t]&we[3*e+n])!==0:e<2&&n<2?!0:e!==n&&L(r,t,n===2?P:T)!=="wall"}function ve(r,t,e){for(let n=0;n<r.length;n+=2){let o=r[n]+t[n],
i=r[n+1]+t[n+1],s=1/(i&65535);e[2*n]=(o>>16)*s,e[2*n+1]=(i>>16)*s,e[2*n+2]=(o&65535)*s,e[2*n+3]=255}}function xt(r,t,e,n,o){[r.width,r.height]=n.size.map(p=>Math.round(p*t));let i=r.getContext("2d");if(!i)return;let s=new et(e,new X(i,t),n),{layerRows:a,lines:l=[],
oneWay:m}=e.scene,u=n.isDetailed?s.visible():[];s.pen.box([0,0],n.size,e.palette.paper),n.isDetailed?Ht(s,u):_t(s),zt(s),a&&qt(s,a),l.forEach(p=>Wt(s,p)),Kt(s),
m&&Bt(s,u),o.forEach(p=>jt(s,p)),It(s)}var Vt=4,ke=1600,Se=4096,G=class{constructor(t,e){this.palette=e;t.append(d("div",{className:"gw-painter"},this.canvas)),Lt(this),new ResizeObserver(()=>this.measure()).
observe(this.canvas)}palette;canvas=d("canvas",{role:"img"});camera=new S;tool=null;letsPageScroll=!1;onPoint=()=>{};companions=[];openingSide=0;scene=null;look=null;subject=null;isSteered=!1;pointer=null;pointed=null;isFrameRequested=!1;show(t){
let e=t.rows!==this.scene?.rows||t.cols!==this.scene.cols;[this.scene,this.look]=[t,null],e&&(Object.assign(this.camera,{cells:[t.cols,t.rows],fitted:!0}),this.
isSteered=!1,Object.assign(this.camera,{crop:t.crop,hasCoordinates:!!t.axes}),this.measure()),this.repaint()}get swipeScrollsPage(){return this.letsPageScroll&&
!this.isSteered}zoom(t){this.steer(e=>{let{camera:n,subject:o}=e,i=o===null?void 0:n.centreOf(o),s=i?.every((a,l)=>a>=0&&a<=n.size[l]);n.zoom(t,s?i:void 0),s&&e.
keepSubjectInView()})}fit(){this.steer(({camera:t})=>t.fit())}pan(t,e){this.steer(({camera:n})=>n.pan([t,e]))}follow(t,e=0){this.subject=t,e&&this.camera.enlarge(
e),this.keepSubjectInView(),this.refresh()}cellAt(t){return(this.scene?Nt(this.lookOf(this.scene),this.camera,t):void 0)??this.camera.cellAt(t)}toPng(){let[t,{cells:e}]=[
d("canvas"),this.camera],n=Math.max(...e),o=Math.min(w(Math.floor(ke/n),1,64),Se/n),i=Object.assign(new S,{cells:e,size:S.sizeFor(e,o)});return i.hasCoordinates=
this.camera.hasCoordinates,i.fit(),this.scene&&xt(t,1,new j(this.scene,this.palette),i,[]),new Promise((s,a)=>t.toBlob(l=>l?s(l):a(new Error("the browser could \
not make the picture"))))}viewChanged(){let{side:t,focus:e,fitted:n}=this.camera;this.steer(({camera:o})=>Object.assign(o,{side:t,focus:e,fitted:n}))}pointAt(t){
this.pointer=t;let e=t&&this.cellAt(t);e!==this.pointed&&(this.pointed=e,this.onPoint(e),this.camera.side>=Vt&&this.repaint())}lookOf(t){return this.look??=new j(
t,this.palette)}steer(t){for(let e of new Set([this,...this.companions]))t(e),e.isSteered=!e.camera.fitted,e.refresh()}keepSubjectInView(){this.subject===null||
this.camera.fitted||this.camera.size.includes(0)||(this.camera.reveal(this.subject),this.camera.fill())}measure(){let{camera:t,canvas:e}=this;t.size=[e.clientWidth,
e.clientHeight],this.openingSide&&!t.size.includes(0)&&(t.fit(),t.enlarge(this.openingSide),this.openingSide=0),this.keepSubjectInView(),this.refresh()}refresh(){
this.camera.fitted&&this.camera.fit(),this.canvas.style.touchAction=this.swipeScrollsPage?"pan-y":"none",this.pointAt(this.pointer),this.repaint()}repaint(){this.
isFrameRequested||(this.isFrameRequested=!0,requestAnimationFrame(()=>{this.isFrameRequested=!1;let{camera:t,pointed:e,scene:n}=this;if(!n||t.size.includes(0))return;
let o=e!==null&&t.side>=Vt?[{cell:e}]:[];xt(this.canvas,devicePixelRatio,this.lookOf(n),t,[...o,...n.frames??[]])}))}};var _=4,V=class{constructor(t,e){this.show=t;this.lang=e;let n=R[e];for(;t.lastStep/this.speed>(t.seconds??1/0);)this.speed*=_;this.playButton=C("play","",n.playOrPause,
"Space",()=>this.playOrPause()),this.speedButton=C("speed","",n.changeSpeed,"",()=>this.changeSpeed()),this.slider=d("input",{type:"range",min:"0",max:String(t.
lastStep),ariaLabel:n.step}),this.slider.oninput=()=>this.goTo(this.slider.valueAsNumber);let o=C("back","",n.back,"←",()=>this.goTo(this.step-1)),i=C("forwar\
d","",n.forward,"→",()=>this.goTo(this.step+1)),s=d("div",{className:"gw-playback"},o,this.playButton,i,this.slider);this.controls=[s,this.clock,this.speedButton]}show;lang;controls;keys={
" ":()=>this.playOrPause(),ArrowLeft:t=>this.goTo(this.step-(t.shiftKey?10:1)),ArrowRight:t=>this.goTo(this.step+(t.shiftKey?10:1)),Home:()=>this.goTo(0),End:()=>this.
goTo(this.show.lastStep)};playButton;speedButton;slider;clock=d("output",{className:"gw-clock",ariaLive:"off"});step=0;speed=_;frame=null;goTo(t){this.pause(),this.
display(t)}playFromStart(){this.goTo(0),this.play()}pause(){this.frame!==null&&cancelAnimationFrame(this.frame),this.frame=null,this.labelButtons()}playOrPause(){
if(this.frame!==null)return this.pause();this.step===this.show.lastStep&&this.display(0),this.play()}play(){let[t,e]=[performance.now(),this.step],n=()=>{let o=e+
Math.floor((performance.now()-t)/1e3*this.speed);if(o>=this.show.lastStep)return this.goTo(o);o!==this.step&&this.display(o),this.frame=requestAnimationFrame(n)};
this.frame=requestAnimationFrame(n),this.labelButtons()}changeSpeed(){let t=this.frame!==null;this.speed=this.speed>_&&this.speed>=this.show.lastStep?_:this.speed*
_,this.pause(),t&&this.play()}display(t){this.step=w(t,0,this.show.lastStep),this.slider.valueAsNumber=this.step,this.clock.textContent=this.slider.ariaValueText=
this.show.showStep(this.step)}labelButtons(){let t=R[this.lang];this.playButton.textContent=this.playButton.ariaLabel=this.frame===null?t.play:t.pause,this.speedButton.
textContent=t.perSecond(this.speed)}};function Zt(){return JSON.parse(document.getElementById("data")?.textContent??"")}function vt(){return document.getElementsByTagName("main")[0]}var rt=r=>r.toLocaleString("en"),Pe={grid:"the grid",places:"A cell is (row, column), counted from 0.",clock:(r,t)=>`step ${r} of ${t}`,states:{current:"this st\
ep",waiting:"in the stack or queue",marked:"marked",seen:"seen, not marked",danger:"fire or water, and when it gets there"},marks:{source:"start",goal:"goal"},answer:"\
Answer:",work:(r,t,e)=>`${rt(t)} ${t===1?"visit":"visits"}, ${r} of up to ${e}`,reached:r=>`${rt(r)} ${r===1?"cell":"cells"} reached`,held:{stack:r=>`Stack of ${r}\
, top first`,queue:r=>`Queue of ${r}, front first`},more:r=>`and ${r} more`,showStep:"Show that step",step:(r,t)=>`Step ${r}: ${t}.`,push:{stack:r=>`enter ${r}`,
queue:r=>`queue ${r}`},pop:{stack:r=>`return from ${r}`,queue:r=>`pop ${r}`},mark:r=>`mark ${r}`,unmark:r=>`unmark ${r}`,turnAway:(r,t)=>`${r} could have ${t}, \
but its mark turns the route away`,value:(r,t)=>`${r} ${t}`,counter:r=>`the counter is now ${r}`,arrives:r=>`fire or water at ${r}`,end:"The end.",skipped:"The \
search is too long to replay in full. These are its final numbers, from yellow to blue.",goesOn:"The replay stops here, but the search goes on."},Me={distance:"\
거리",cost:"비용",region:"영역",none:""},Ee={grid:"격자",places:"칸은 (행, 열)로 나타내며 0부터 셉니다.",clock:(r,t)=>`${r} / ${t}단계`,
states:{current:"지금 칸",waiting:"스택이나 큐에 있음",marked:"방문 표시 있음",seen:"지나갔지만 표시 없음",danger:"불이나 물이 닿는 칸과 그 시각"},
marks:{source:"출발",goal:"도착"},answer:"답:",work:(r,t,e)=>`방문 ${rt(t)}번, ${r==="stack"?"스택":"큐"} 최대 ${e}`,reached:r=>`닿은 칸 ${rt(r)}\
개`,held:{stack:r=>`스택 ${r}칸 (맨 위부터)`,queue:r=>`큐 ${r}칸 (맨 앞부터)`},more:r=>`외 ${r}칸`,showStep:"그 단계 보기",step:(r,t)=>`${r}\
단계: ${t}.`,push:{stack:r=>`${r} 호출`,queue:r=>`${r} 큐에 넣기`},pop:{stack:r=>`${r}에서 돌아옴`,queue:r=>`${r} 꺼내기`},mark:r=>`${r} 방문 표시`,
unmark:r=>`${r} 표시 지우기`,turnAway:(r,t)=>`${r}에 더 빨리 닿지만(${t}) 방문 표시에 막힘`,value:(r,t)=>r==="hour"?`${t}시간째`:`${Me[r]}\
 ${t}`,counter:r=>`변수 값 ${r}`,arrives:r=>`불이나 물이 닿는 시각 ${r}`,end:"끝.",skipped:"탐색이 너무 길어 나머지는 건너뜁니다. 마지막에 남은 숫자이며, 클수록 파랗습니다.",
goesOn:"재생은 여기까지지만 탐색은 계속됩니다."},k={en:Pe,ko:Ee};function St({cols:r,layerRows:t},e){return`(${K({cols:r,layerRows:t},e).join(", ")})`}function kt({lang:r,unit:t},e){return e===null||t==="none"?"":k[r].value(
t,String(e))}function Yt(r,t){let[{run:e,step:n},o]=[t,k[r.lang]];if(t.hasSkipped)return o.skipped;let i=n<t.lastStep?"":e.kind==="table"&&!e.ends?o.goesOn:o.end;
if(n===0)return i;if(e.kind==="table")return`${e.notes[n-1].words} ${i}`.trim();let s=t.events().map(a=>Te(r,e,a));return`${o.step(n,s.join("; "))} ${i}`.trim()}
function Te(r,{kind:t},[e,n,o]){let[i,s]=[k[r.lang],St(r,n)];switch(e){case 0:return[i.push[t](s),kt(r,o)].filter(Boolean).join(", ");case 1:return i.pop[t](s)+
(o===null?"":`, ${i.counter(String(o))}`);case 4:return i.turnAway(s,kt(r,o));default:return e===2?i.mark(s):i.unmark(s)}}function Jt(r,t,e){let n=k[r.lang],[o,
i,s]=[t?.entries[e]??null,t?.stateOf(e),r.danger[e]??null];return[r.symbols[e]&&`“${r.symbols[e]}”`,typeof o=="string"?`= ${o}`:kt(r,o),i?n.states[i]:"",s===
null?"":n.arrives(s)]}var Le=56,Qt=.33;function te({runs:r,symbols:t}){let e=r.flatMap(({events:n})=>n.map(([,,o])=>String(o??"")));return lt([...e,...t].reduce((n,o)=>o.length>n.length?
o:n,""))}var F=class{constructor(t,e,n){this.data=t;this.search=e;this.side=n;let{rows:o,cols:i,layerRows:s,marks:a}=t,[l,m]=S.sizeFor([i,o],n*2);this.element.style.
aspectRatio=`${l} / ${m}`,this.element.style.setProperty("--gw-tallest",`${S.sizeFor([i,o],Le)[1]}px`),this.painter=new G(this.element,t.palette),Object.assign(
this.painter,{letsPageScroll:!0,openingSide:e?n:0}),this.painter.canvas.ariaLabel=k[t.lang].grid,this.painter.onPoint=p=>{this.pointed=p,this.readOut()};let u=t.
pipes?"pipes":"blocks";this.grid={rows:o,cols:i,layerRows:s,marks:a,style:u,cells:Uint8Array.from(t.cells),...this.texts()}}data;search;side;element=d("div",{className:"\
gw-board"});readout=d("p",{className:"gw-readout"});painter;grid;pointed=null;show(t){let{data:e,search:n}=this,[o]=n&&t<=n.lastStep?n.events():[],i=new Map;for(let c of[
"current","waiting","marked","seen","danger"])i.set(c,E(e.palette[c]));let[s,a]=o?.[0]===4?[void 0,o[1]]:[o?.[1],void 0],l=c=>{let h=typeof e.danger[c]=="number"&&
!n?.hasSkipped?"danger":"";return i.get(c===s?"current":n?.stateOf(c)??h)},m=n?.run.moments.filter(c=>n.stepOf(c)<=n.step)??[],u=m.map(({cell:c})=>({cell:c,colour:e.
palette.wrong}));a!==void 0&&u.push({cell:a,colour:e.palette.right});let p=n?.hasSkipped?Float64Array.from(n.entries,c=>Number(c??1/0)):void 0;this.painter.show(
{...this.grid,tint:l,distances:p,frames:u,lines:this.routes(m)}),this.painter.follow(n?.latestCell??null),this.readOut()}reveal(t){this.painter.follow(t,this.side)}texts(){
let{data:t,search:e}=this,n=t.unit==="cost"&&e!==null,o=i=>String(e?.entries[i]??"");return{caption:i=>o(i)||(n?"":t.symbols[i]),note:i=>n?`+${t.symbols[i]}`:String(
t.danger[i]??(o(i)&&t.symbols[i]))}}routes(t){let{data:e,search:n}=this;if(!n||n.run.kind==="table")return[];let o=t.findLast(s=>n.stepOf(s)===n.step),i=(s,a)=>a?
{cells:s,colour:e.palette.right,shift:Qt}:{cells:s,colour:e.palette.wrong,shift:-Qt};return o?[i(o.wrong?.cells??[],!1),i(o.right?.cells??[],!0)]:n.step===n.lastStep?
[i(n.run.route,n.run.right)]:[]}readOut(){let{data:t,pointed:e}=this,n=e===null?[]:Jt(t,this.search,e);this.readout.textContent=e===null?"":gt(this.grid,e,t.lang,
...n)}};function I(r){return r.split(/`([^`]+)`/).map((t,e)=>e%2?d("code",{},t):t)}function ot(r,t,e="square"){let n=d("i",{className:`gw-${e}`});return n.style.background=
r,d("span",{},n,t)}var it=class{constructor(t,e){this.run=t;t.events.forEach(([n],o)=>n===2||n===3||this.starts.push(o)),this.lastStep=this.starts.length+(t.kind!=="table"&&t.finalNumbers?
1:0),this.marks=new Uint32Array(e),this.copies=new Uint32Array(e),this.rewind()}run;lastStep;step=0;entries=[];starts=[];held=[];front=0;marks;copies;seen=new Set;windTo(t){
for(t<this.step&&this.rewind();this.step<Math.min(t,this.lastStep);)this.step++,this.hasSkipped?this.skipToEnd():this.events().forEach(e=>this.apply(e))}get hasSkipped(){
return this.step>this.starts.length}get reached(){return this.seen.size}get latestCell(){return this.run.events[this.starts[Math.min(Math.max(this.step,1),this.
starts.length)-1]]?.[1]}events(){return this.step===0||this.hasSkipped?[]:this.run.events.slice(this.starts[this.step-1],this.starts[this.step])}stepOf({event:t}){
return t===null?this.lastStep:this.starts.findLastIndex(e=>e<=t)+1}waiting(){let t=this.held.slice(this.front).map(([,e])=>e);return this.run.kind==="stack"?t.reverse():
t}stateOf(t){if(!this.hasSkipped)return this.copies[t]?"waiting":this.marks[t]?"marked":this.seen.has(t)?"seen":void 0}rewind(){this.step=0,this.clear(),this.entries=
Array(this.marks.length).fill(null)}clear(){[this.held,this.front]=[[],0],this.marks.fill(0),this.copies.fill(0),this.seen.clear()}skipToEnd(){this.clear(),this.
run.kind!=="table"&&(this.entries=this.run.finalNumbers??[]),this.entries.forEach((t,e)=>t===null||this.seen.add(e))}apply(t){let[e,n,o]=t;switch(e){case 0:return this.
hold(t),this.give(n,o);case 1:return this.run.kind==="stack"?this.held.pop():this.front++,this.copies[n]--,this.give(n,o);case 2:case 3:this.marks[n]+=e===2?1:-1;
return;case 5:this.marks[n]=o===""?0:1,this.entries[n]=o||null,this.seen.add(n)}}hold(t){let e=this.run.kind!=="table"&&this.run.sorted,n=this.held.length;for(;e&&
n>this.front&&Number(this.held[n-1][2])>Number(t[2]);)n--;this.held.splice(n,0,t),this.copies[t[1]]++,this.seen.add(t[1])}give(t,e){e!==null&&(this.entries[t]=Math.
min(Number(e),Number(this.entries[t]??1/0)))}};var H=class{element;excerpt=d("code",{className:"gw-excerpt"});constructor(t){this.element=d("pre",{className:"gw-source",tabIndex:0},...t.map(e=>d("div",{},e)))}show(t){
let e=this.element;e.querySelector(".gw-current")?.classList.remove("gw-current");let n=e.children[(t??0)-1];this.excerpt.textContent=n?`${t} | ${n.textContent.
trim()}`:"",n instanceof HTMLElement&&(n.classList.add("gw-current"),e.scrollTop=n.offsetTop-(e.clientHeight-n.offsetHeight)/2)}};var Pt=18,st=class{constructor(t,e,n,o){this.data=t;this.goTo=o;this.search=new it(e,t.cells.length),this.board=new F(t,this.search,n),this.source=e.kind==="tab\
le"&&e.source?new H(e.source):null;let i=e.kind==="table"?null:e;this.element=d("section",{},d("header",{},d("h2",{},...I(e.name)),...i?this.introduce(i):[]),d(
"div",{className:"gw-stage"},this.board.element,this.board.readout,this.action,this.source?.excerpt??""),d("div",{},...i?[this.heading,this.list]:[],...e.moments.
map(s=>this.callOut(s)),d("p",{},...I(i?.fix??""))))}data;goTo;element;search;board;source;action=d("p",{className:"gw-action"});heading=d("h3");list=d("ol");show(t){
let{data:e,search:n}=this,[{run:o},i]=[n,k[e.lang]];if(n.windTo(t),this.board.show(t),this.action.replaceChildren(...I(Yt(e,n))),o.kind==="table")return this.source?.
show(o.notes[n.step-1]?.line);let s=n.waiting(),a=i.reached(n.reached);this.heading.textContent=n.hasSkipped?a:`${a} · ${i.held[o.kind](s.length)}`,this.list.replaceChildren(
...s.slice(0,Pt).map(l=>d("li",{},St(e,l)))),s.length>Pt&&this.list.append(d("li",{className:"gw-more"},i.more(s.length-Pt)))}scrollIntoView(){this.board.element.
parentElement?.scrollIntoView({block:"nearest"})}introduce(t){let e=k[this.data.lang],n=d("b",{className:t.right?"gw-outcome":"gw-outcome gw-failed"},t.outcome);
return[d("p",{},`${e.answer} `,n,` · ${e.work(t.kind,t.visits,t.peak)}`),d("p",{className:"gw-about"},...I(t.about))]}callOut(t){let{lang:e,palette:n}=this.data,
o=()=>{this.goTo(this.search.stepOf(t)),this.board.reveal(t.cell),this.scrollIntoView()},i=["wrong","right"].flatMap(l=>{let m=t[l];return m&&m.cells.length>1?[
ot(n[l],m.name,"line")]:[]}),s=d("button",{type:"button",className:"gw-button",onclick:o},k[e].showStep),a=d("p",{},...I(t.what));return d("div",{className:"gw-\
moment"},a,d("p",{className:"gw-legend"},s,...i))}};function Mt(r,t,e={}){let{lang:n,palette:o}=t,i=k[n],s=te(t),a=t.runs.map(y=>new st(t,y,s,B=>c?.goTo(B))),l=a.length?a.map(({board:y})=>y):[new F(t,null,s)],m=l.
map(({painter:y})=>y),u=Math.max(0,...a.map(({search:y})=>y.lastStep)),p=y=>(a.forEach(B=>B.show(y)),i.clock(y,u)),c=a.length?new V({lastStep:u,showStep:p},n):null,
h=()=>[d("div",{},l[0].element,l[0].readout)],f=a.flatMap(y=>[y.element,...y.source?[y.source.element]:[]]),g=d("div",{className:"gw-replay",lang:n,tabIndex:-1},
d("p",{className:"gw-summary"},t.summary),d("nav",{className:"gw-controls"},...c?.controls??[],mt(m,n)),Re(t),d("p",{className:"gw-about"},t.layerRows?t.legend:
`${t.legend} ${i.places}`),d("div",{className:"gw-panels"},...a.length?f:h()),dt(n,c!==null));g.style.setProperty("--gw-legible",`${S.sizeFor([t.cols,t.rows],s)[0]}\
px`),g.style.setProperty("--gw-clock-width",`${i.clock(u,u).length+2}ch`);for(let y of["waiting","wrong"])g.style.setProperty(`--gw-${y}`,o[y]);r.replaceChildren(
g),c?c.goTo(1):l[0].show(0);let x=ct(e.keys??g,{...c?.keys,...ut(m)});return{watch(){a.at(-1)?.scrollIntoView(),g.focus({preventScroll:!0}),c?.playFromStart()},
destroy(){c?.pause(),x(),g.remove()}}}function Re({danger:r,lang:t,marks:e,palette:n,runs:o}){let i=k[t],s=o.length>0,a={current:s,waiting:o.some(({kind:u})=>u!==
"table"),marked:s,seen:s,danger:r.length>0},l=Object.keys(a).filter(u=>a[u]),m=["source","goal"].filter(u=>e.some(p=>p.kind===u));return d("p",{className:"gw-le\
gend"},...l.map(u=>ot(n[u],i.states[u])),...m.map(u=>d("span",{},d("b",{},n.marks[u].letter),` ${i.marks[u]}`)))}function ee(r,{headline:t,blocks:e,source:n,line:o}){let i=n&&new H(n),s=d("div",{},d("h2",{},t),...e.flatMap(Ce));r.replaceChildren(d("article",{className:"gw-\
report"},s,i?.element??"")),i?.show(o)}function Ce({heading:r,lines:t,isChange:e}){let n=i=>e?i.startsWith("+")?"gw-added":"gw-removed":"",o=t?.map(i=>d("div",{
className:n(i)},i||" "))??[];return[...r?[d("p",{},...I(r))]:[],...o.length?[d("pre",{className:"gw-quote",tabIndex:0},...o)]:[]]}var Z=Zt();if("report"in Z){let[r,t]=[d("div"),d("div")];vt().replaceChildren(r,t),ee(r,Z.report),Z.replay&&Mt(t,Z.replay,{keys:document})}else Mt(vt(),Z,{keys:document});})();
