// What entries hold. Miniflux fetches none of these addresses.
import { cdata, HOME, rssOf, rssWith, type Samples } from './documents.js';

const CDN = 'https://cdn.invalid';
const link = (address: string): string => `<a href="${address}">go</a>`;
const frame = (address: string, more = ''): string => `<iframe src="${address}"${more}>Fallback</iframe>`;
const words = (count: number): string => 'oar '.repeat(count);

export const markup: Samples = {
  'inline elements': rssOf(
    '<b>b</b><i>i</i><u>u</u><s>s</s><em>em</em><strong>st</strong><small>sm</small><sub>2</sub><sup id="f1">3</sup>',
    '<del>d</del><ins>i</ins><mark>m</mark><kbd>k</kbd><samp>s</samp><var>v</var><dfn>d</dfn>a<wbr>b',
  ),
  'headings and lists': rssOf(
    '<h1 id="top" class="x">1</h1><h6>6</h6><hr>',
    '<ol start="3" id="l"><li value="5">a<ul><li>b</li></ul></li></ol><dl><dt>t</dt><dd>d</dd></dl>',
  ),
  quotations: rssOf(
    `<blockquote cite="${CDN}/q"><q cite="/q">Ahoy</q><cite>Log</cite></blockquote>`,
    '<abbr title="High water">HW</abbr><time datetime="2024-03-01" class="t">then</time>',
  ),
  tables: rssOf(
    '<table border="1"><caption>c</caption><thead><tr><th colspan="2" scope="col">h</th></tr></thead><tbody><tr><td rowspan="2" align="left">d</td></tr></tbody><tfoot><tr><td>f</td></tr></tfoot></table>',
  ),
  code: rssOf(
    '<pre><code class="language-c">if (a &lt; b &amp;&amp; c)\n\t  puts("&lt;p&gt;");</code></pre>',
    '<pre>\n\nafter blank lines</pre>',
  ),
  'containers that are not kept': rssOf(
    '<div><span>a</span><section>b</section><center><font color="red">c</font></center></div>',
    '<details><summary>More</summary>d</details><aside>e</aside><my-card>f</my-card>',
  ),
  'ruby and mathematics': rssOf(
    '<ruby>港<rp>(</rp><rt>みなと</rt><rp>)</rp></ruby>',
    '<math xmlns="urn:other" display="block"><mfrac><mi>a</mi><mn>2</mn></mfrac></math>',
  ),
  'entities and quotes': rssOf(
    `&nbsp;&eacute;&#x1F6A2;&amp;&lt;&gt; "double" 'single' &bogus; 1 < 2`,
    '<abbr title="a &quot;b&quot; <c> &amp; d">x</abbr>',
  ),
  'capitals and bare attributes': rssOf(`<P><A HREF=${CDN}/a TITLE='t'>a</A><BR/></P>`),
  'tags left open or crossed': rssOf(
    '<p>one<p>two<b>bold',
    '<b><i>crossed</b></i></div>tail',
    '<ul><li>a<li>b',
    'cut <a href="x',
  ),
  'a whole document': rssOf(
    '<!DOCTYPE html><html><head><title>Head</title><meta charset="utf-8"></head><body><p>Body</p></body></html>',
  ),
  comments: rssOf('a<!-- hidden -->b<!--[if IE]><p>old</p><![endif]-->c<?php echo 1 ?>d'),
  'deep nesting': rssOf(`${'<blockquote>'.repeat(40)}deep${'</blockquote>'.repeat(40)}`),
};

export const activeContent: Samples = {
  'scripts and styles': rssOf(
    'a<script>tell("<p>x</p>")</script>b<style>p::after</style>c<noscript><p>none</p></noscript>d',
    '<p>kept</p><script>never closed',
  ),
  'handlers and styles': rssOf(
    `<p onclick="x()" style="color:red" data-a="1" class="c" dir="rtl" lang="ar">a</p><img src="${CDN}/a.png" onerror="x()">`,
  ),
  'script addresses': rssOf(
    ...[
      'javascript:x()',
      ' JaVaScRiPt:x()',
      'java&#9;script:x()',
      'vbscript:x',
      'data:text/html,x',
      'file:///notes',
    ].map(link),
  ),
  'forms and objects': rssOf(
    '<form action="/a"><label>Name<input name="n"></label><button>Send</button><textarea><b>t</b></textarea></form>',
    `<object data="${CDN}/a.swf">Fallback</object><embed src="${CDN}/a.swf">`,
  ),
  'drawings and templates': rssOf(
    '<svg><title>Logo</title><a href="javascript:x()">in</a><script>x()</script></svg>',
    '<template><p>later</p></template><base href="https://far.invalid/"><a href="near">a</a>',
  ),
  'hidden elements': rssOf(
    '<p hidden>a <b>b</b></p>c<div hidden="false"><p>d</p></div><p aria-hidden="true">e</p>',
    `<img hidden src="${CDN}/a.png"><p>after</p>`,
  ),
  'tracking pixels': rssOf(
    ...['width="1" height="1"', 'width="0" height="0"', 'width="1" height="40"', 'width="1"'].map(
      (size) => `<img src="${CDN}/p.gif" ${size}>x`,
    ),
  ),
  'counters and sharing links': rssOf(
    '<img src="https://stats.wordpress.com/b.gif">a<img src="https://feeds.feedburner.com/~r/h/1">',
    link('https://twitter.com/intent/tweet?text=a') +
      link('https://www.facebook.com/sharer.php?u=a') +
      link('https://x.com/harbour'),
  ),
};

export const addresses: Samples = {
  'relative links': rssOf(...['/top', 'near', '../up', '?p=2', '//far.invalid/a', ''].map(link)),
  'links within the entry': rssOf('<a href="#f1" id="r1">1</a><a name="old">anchor</a><a>none</a>'),
  'links of other schemes': rssOf(
    [
      'mailto:a@harbour.invalid?subject=Hi',
      'tel:+100',
      'magnet:?xt=urn:btih:a&amp;dn=b',
      'xmpp:a@harbour.invalid',
      'geo:1,2',
      'webcal://cal.invalid/a',
      'harbour:own',
    ]
      .map(link)
      .join(''),
  ),
  'links with their own target and rel': rssOf(`<a href="${CDN}/" target="_self" rel="me" download title="t">a</a>`),
  'links with odd characters': rssOf(
    ...[
      ` ${CDN}/a b `,
      `${CDN}/é?q=ü`,
      `${CDN}/%zz`,
      '/a%20b/é',
      `${CDN}/?a=1&b=2&amp;c="3"`,
      'HTTPS://CDN.invalid/A',
    ].map(link),
  ),
  'links with tracking parameters': rssOf(
    ...[
      '?utm_campaign=a',
      '?z=1&amp;gclid=a&amp;b=2#end',
      '?z=1&amp;b=2',
      '?mtm_kwd=a&amp;ref=127.0.0.1',
      '?ref=main',
    ].map((query) => link(`${CDN}/${query}`)),
  ),
  'a base from the link of the entry': rssWith({
    link: 'https://far.invalid/deep/page.html?x=1',
    description: cdata(`${link('next.html')}<img src="../a.png">`),
  }),
};

export const pictures: Samples = {
  attributes: rssOf(
    `<img src="${CDN}/a.png" alt="A &amp; B" title="t" width="640" height="480" loading="eager" class="c">`,
    `<img src="${CDN}/a.png" alt="">`,
    '<img alt="no source">',
  ),
  'odd sizes': rssOf(
    ...['width="100%" height="auto"', 'width="-5" height="0"', 'width="4000" height="3000"', 'width="20px"'].map(
      (size) => `<img src="${CDN}/a.png" ${size}>`,
    ),
  ),
  hints: rssOf(
    `<img src="${CDN}/a.png" decoding="async" fetchpriority="high">`,
    `<img src="${CDN}/a.png" decoding="soon" fetchpriority="top">`,
  ),
  'data addresses': rssOf(
    '<img src="data:image/gif;base64,R0lGODlh">',
    '<img src="data:image/svg+xml,%3Csvg/%3E">',
    '<img src="data:text/html,x">',
  ),
  'srcset with widths and densities': rssOf(
    `<img src="${CDN}/a.png" srcset="${CDN}/a.png 320w,${CDN}/b.png   640w" sizes="(min-width: 9em) 50vw, 100vw">`,
    `<img srcset="${CDN}/a.png, ${CDN}/b.png 1.5x,\n${CDN}/c.png 2x">`,
  ),
  'srcset with commas in addresses': rssOf(
    `<img src="${CDN}/a.png" srcset="${CDN}/w_320,h_200/a.png 320w, ${CDN}/w_640,h_400/a.png 640w">`,
    `<img srcset="${CDN}/a.png?crop=1,2,3">`,
  ),
  'srcset with faults': rssOf(
    `<img src="${CDN}/a.png" srcset="">`,
    `<img srcset="${CDN}/a.png big, ${CDN}/b.png 2x,, javascript:x() 3x">`,
    `<img srcset="${CDN}/a.png 1x 2x">`,
  ),
  'a picture element': rssOf(
    `<figure><picture><source srcset="${CDN}/a,b.webp 2x" type="image/webp" media="(min-width: 9em)"><source type="image/avif"><img src="${CDN}/a.png"></picture><figcaption>c</figcaption></figure>`,
  ),
  'a lazy picture': rssOf(`<img data-src="${CDN}/real.png" src="${CDN}/blank.png"><img data-src="${CDN}/only.png">`),
  'plain HTTP goes through the proxy': rssOf(
    `<img src="${HOME}/a.png"><img src="b.png?x=1&amp;y=2"><img src="${CDN}/c.png">`,
    '<img srcset="a.png 1x, /w_1,h_2/b.png 2x">',
    '<picture><source srcset="a.webp"></picture>',
  ),
};

export const players: Samples = {
  video: rssOf(
    `<video src="${CDN}/a.mp4" poster="${CDN}/a.jpg" width="320" autoplay loop>No video</video>`,
    '<video poster="a.jpg"><source src="a.webm" type="video/webm"><track src="a.vtt"></video>',
  ),
  audio: rssOf(`<audio controls src="${CDN}/a.mp3"></audio>`, '<audio><source src="/a.ogg"></audio>'),
  'frames of YouTube': rssOf(
    ...[
      'https://www.youtube.com/embed/abc',
      'http://youtube.com/embed/abc?start=5',
      '//www.youtube.com/embed/abc',
      'https://www.youtube-nocookie.com/embed/abc',
    ].map((address) => frame(address, ' width="560" allowfullscreen')),
  ),
  'frames of other players': rssOf(
    ...[
      'https://player.vimeo.com/video/1',
      'https://player.vimeo.com/video/1?h=2',
      'https://open.spotify.com/embed/a',
      'https://w.soundcloud.com/player/?url=a',
      'https://bandcamp.com/EmbeddedPlayer/a',
    ].map((address) => frame(address)),
  ),
  'frames of strangers': rssOf(
    ...[
      `${CDN}/a`,
      'https://youtube.com.far.invalid/embed/a',
      'https://far.invalid/?youtube.com',
      '/own',
      'javascript://youtube.com/x',
    ].map((address) => `${frame(address)}after`),
  ),
  'a frame with rights of its own': rssOf(
    frame('https://player.vimeo.com/video/1', ' sandbox="allow-top-navigation" srcdoc="x" allow="camera"'),
  ),
};

export const lengths: Samples = {
  'round one minute': rssOf('', 'oar', words(265), words(266)),
  'markup does not count': rssOf('<b>oar</b> '.repeat(200) + `<img src="${CDN}/a.png" alt="${words(90)}">`),
  'Chinese, Japanese and Korean': rssOf('港'.repeat(500), 'み'.repeat(501), '항구 '.repeat(200)),
  'mixed scripts': rssOf(`Port ${'港'.repeat(600)}`, `港口 ${words(300)}`, 'порт '.repeat(270)),
};
