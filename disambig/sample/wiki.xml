<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="ja">
  <siteinfo>
    <sitename>Sample wiki</sitename>
    <dbname>samplewiki</dbname>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">ファイル</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>ラム</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ラム'''（rum, lamb, RAM）
== 飲食物 ==
* [[ラム酒]] - [[サトウキビ]]を原料とする蒸留酒。
* [[ラム (子羊)]] - 生後1年に満たない子羊の肉。
== その他 ==
* [[Random Access Memory]] - コンピュータの読み書きできるメモリ。
* 軍艦の船首に付けた体当たり用の武装。[[衝角]]を参照。
* ラム - 漫画『[[うる星やつら]]』のヒロイン。
== 関連項目 ==
* [[ラムネ]]
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>ラム酒</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox 飲料
|種類=[[蒸留酒]]
|原料=糖蜜、[[サトウキビ]]の搾り汁
|主な産地={{JAM}}、{{CUB}}
}}
'''ラム酒'''（ラムしゅ、{{lang-en-short|rum}}）は、カリブ海の西インド諸島で生まれた、糖蜜を発酵させて造る酒である。

== 種類 ==
色によってホワイト、ゴールド、ダークに分けられる。樽で長く熟成させたものは色が濃く、香りも強い。

== 飲み方 ==
モヒートやダイキリなどのカクテルのベースになる。レーズンを漬け込んだり、ケーキの香り付けに使ったりと、菓子作りにも欠かせない。かつてイギリス海軍は水兵にラムを配給していた。
[[Category:蒸留酒]]</text>
    </revision>
  </page>
  <page>
    <title>ラム (子羊)</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox 食材
|分類=[[羊肉]]
|主な産地={{NZL}}、{{AUS}}
}}
'''ラム'''（{{lang-en-short|lamb}}）は、柔らかく臭みの少ない、若い[[ヒツジ]]の食肉である。成長した羊の肉はマトンと呼ばれる。

== 料理 ==
北海道のジンギスカンでは、もやしや玉ねぎと一緒に鍋で焼き、たれを付けて食べる。骨付きの背肉はチョップと呼ばれ、ローズマリーなどの香草を添えてオーブンで焼く。
[[Category:食肉]]</text>
    </revision>
  </page>
  <page>
    <title>Random Access Memory</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox 電子部品
|種類=半導体メモリ
|方式=DRAM、SRAM
}}
'''Random Access Memory'''（ランダムアクセスメモリ、'''RAM'''）は、パソコンやスマートフォンの主記憶に使われる半導体の記憶装置である。

== 特徴 ==
電源を切ると内容が消える。容量はギガバイトで表すことが多く、足りなくなると動作が遅くなる。マザーボードのスロットにモジュールを挿して増設できる機種もある。
[[Category:記憶装置]]</text>
    </revision>
  </page>
  <page>
    <title>RAM</title>
    <ns>0</ns>
    <id>5</id>
    <redirect title="Random Access Memory" />
    <revision>
      <id>5</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#転送 [[Random Access Memory]]</text>
    </revision>
  </page>
  <page>
    <title>ラム肉</title>
    <ns>0</ns>
    <id>6</id>
    <redirect title="ラム (子羊)" />
    <revision>
      <id>6</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#転送 [[ラム (子羊)]]</text>
    </revision>
  </page>
  <page>
    <title>サトウキビ</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''サトウキビ'''（砂糖黍）は、茎の汁から砂糖を採るイネ科の植物である。日本では沖縄県と鹿児島県で多く栽培される。

== 利用 ==
砂糖を取った後に残る糖蜜は、発酵させて蒸留すると[[ラム酒|ラム]]になる。カリブ海の島々では、樽で熟成させた[[ラム酒|ラム]]が重要な輸出品である。[[ブラジル]]では燃料用のエタノールも造られる。
[[Category:イネ科]]</text>
    </revision>
  </page>
  <page>
    <title>ヒツジ</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>8</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{生物分類表
|名称=ヒツジ
|科=ウシ科
|学名={{Snamei|Ovis aries}}
}}
'''ヒツジ'''（羊）は、毛や肉を取るために飼われるウシ科の家畜である。

== 利用 ==
毛は紡いでセーターや[[外套|コート]]の生地にする。肉のうち、若い羊の[[ラム (子羊)|ラム]]は柔らかく、焼いて食べることが多い。ニュージーランドは[[ラム肉|ラム]]の主な輸出国である。
[[Category:家畜]]</text>
    </revision>
  </page>
  <page>
    <title>サンバ</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>9</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''サンバ'''
* [[サンバ (ブラジル)]] - [[ブラジル]]の音楽とダンス。
* [[Samba]] - ファイル共有のためのソフトウェア。
* [[産婆]]
* サンバ (アルゼンチン) - ハンカチを手に男女が踊る、アルゼンチンの民俗舞踊。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>サンバ (ブラジル)</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox 音楽ジャンル
|発祥地={{BRA}}
|拍子=4分の2拍子
|楽器={{hlist|スルド|タンボリン|パンデイロ}}
}}
'''サンバ'''（{{lang-pt-short|samba}}）は、リオデジャネイロのカーニバルで知られる、アフリカ系の人々が育てた音楽である。

== 演奏 ==
打楽器の合奏が速いリズムを刻み、羽根飾りの衣装を着たダンサーがパレードで踊る。1950年代の末には、ここからボサノヴァが生まれた。日本では浅草のパレードが有名である。
[[Category:ブラジルの音楽]]</text>
    </revision>
  </page>
  <page>
    <title>Samba</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>11</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Software
|対応OS=Linux、Unix系
|ライセンス=GPL
}}
'''Samba'''（サンバ）は、LinuxなどのサーバーをWindowsのネットワークに参加させる自由ソフトウェアである。

== 機能 ==
SMBプロトコルを実装し、フォルダやプリンターをほかのパソコンから使えるようにする。設定は&lt;code&gt;smb.conf&lt;/code&gt;に書き、ユーザーごとにパスワードとアクセス権を決められる。
[[Category:サーバーソフトウェア]]</text>
    </revision>
  </page>
  <page>
    <title>産婆</title>
    <ns>0</ns>
    <id>12</id>
    <redirect title="助産師" />
    <revision>
      <id>12</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#転送 [[助産師]]</text>
    </revision>
  </page>
  <page>
    <title>助産師</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>13</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''助産師'''（じょさんし）は、妊婦の出産を助け、新生児の世話を指導する医療の専門職である。古くは'''産婆'''（さんば）と呼ばれた。

== 資格 ==
日本では看護師と助産師の国家試験に合格する必要がある。病院に勤めるほか、助産所を開いて赤ちゃんを取り上げることもできる。
[[Category:医療の職業]]</text>
    </revision>
  </page>
  <page>
    <title>ブラジル</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>14</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{基礎情報 国
|首都=ブラジリア
|公用語=ポルトガル語
}}
'''ブラジル'''は、南アメリカで最も広い国である。

== 文化と自然 ==
リオデジャネイロのカーニバルでは、大勢の踊り手が[[サンバ (ブラジル)|サンバ]]のリズムに合わせて行進する。アマゾンの熱帯雨林には[[ジャガー]]がすむ。コーヒーと[[サトウキビ]]の生産が盛んである。
[[Category:南アメリカの国]]</text>
    </revision>
  </page>
  <page>
    <title>タイ</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>15</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''タイ'''
* [[タイ王国]] - 東南アジアの国。
* [[鯛]] - 刺身や塩焼きにする海の魚。
; tie
: [[ネクタイ]]の略。
: [[タイ (音楽記号)]] - 同じ高さの音符をつなぐ記号。
: 競技で、得点や記録が並ぶこと。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>タイ王国</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>16</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{基礎情報 国
|首都=[[バンコク]]
|公用語=タイ語
|通貨=バーツ
}}
'''タイ王国'''（タイおうこく）、通称'''タイ'''は、インドシナ半島の中央部とマレー半島の北部を占める立憲君主制の国家である。

== 文化 ==
国民の多くは仏教を信仰し、各地に寺院がある。料理ではトムヤムクンやグリーンカレーが知られる。

== 観光 ==
プーケットのビーチやアユタヤの遺跡には、海外から多くの旅行者が訪れる。
[[Category:東南アジアの国]]</text>
    </revision>
  </page>
  <page>
    <title>バンコク</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''バンコク'''は、[[タイ王国|タイ]]の首都である。チャオプラヤ川の下流に位置する。

== 交通 ==
スワンナプーム空港は[[タイ王国|タイ]]を訪れる旅行者の玄関口である。市内では高架鉄道や路線[[バス (交通機関)|バス]]が使われる。
[[Category:アジアの首都]]</text>
    </revision>
  </page>
  <page>
    <title>鯛</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>18</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{生物分類表
|名称=タイ科
|学名={{Sname|Sparidae}}
|主な種=マダイ、クロダイ、チダイ
}}
{{読み仮名|'''鯛'''|たい}}は、日本で祝いの席の料理に使われる、タイ科の白身魚の総称である。

== 漁と料理 ==
釣りではエビを餌にする。愛媛県は養殖が盛んで、兵庫県の明石は天然物の産地として名高い。米と一緒に炊き込んだり、あらを煮付けや潮汁にしたりする。
[[Category:食用魚]]</text>
    </revision>
  </page>
  <page>
    <title>刺身</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''刺身'''（さしみ）は、生の魚介を切り、醤油とわさびを添えて食べる料理である。

== 材料 ==
赤身の魚ではマグロやカツオ、白身の魚では[[鯛|タイ]]やヒラメがよく使われる。[[鯛|タイ]]は皮に湯をかけて皮ごと造ることもある。
[[Category:日本料理]]</text>
    </revision>
  </page>
  <page>
    <title>ネクタイ</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ネクタイ'''は、シャツの襟に巻いて結ぶ細長い布である。

== 着用 ==
スーツに合わせて締める。日本では結婚式に白、葬式に黒を選ぶ習慣がある。素材には絹が多い。
[[Category:装身具]]</text>
    </revision>
  </page>
  <page>
    <title>タイ (音楽記号)</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''タイ'''（{{lang-en-short|tie}}）は、楽譜で二つの音を一つの音として演奏することを示す弧線である。

== 用法 ==
小節線をまたいで音を伸ばすときに使う。形の似たスラーは、高さの違う音を滑らかに続けることを示す。
[[Category:音楽記号]]</text>
    </revision>
  </page>
  <page>
    <title>マウス</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>22</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''マウス'''（{{lang-en-short|mouse}}）
* [[ハツカネズミ]] - 実験動物として飼われる小型のネズミ。
* [[マウス (コンピュータ)]] - 画面のポインタを動かす入力機器。
* [[マウス (戦車)]] - 第二次世界大戦中にドイツが試作した超重戦車。
* 英語で[[口]]のこと (mouth)。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>ハツカネズミ</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{生物分類表
|名称=ハツカネズミ
|目=齧歯目
|学名={{Snamei|Mus musculus}}
}}
'''ハツカネズミ'''（二十日鼠）は、人家や畑の周りにすむ小さな哺乳類である。

== 研究での利用 ==
妊娠期間が20日ほどと短く、よく繁殖する。医学の研究では、薬を投与して効果を調べたり、遺伝子を操作して病気の仕組みを探ったりするのに使われる。
[[Category:ネズミ科]]</text>
    </revision>
  </page>
  <page>
    <title>マウス (コンピュータ)</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>24</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox 周辺機器
|接続=USB、Bluetooth
|検出方式=光学式、レーザー式、ボール式
}}
'''マウス'''は、机の上で滑らせてパソコンを操作する装置である。

== 操作 ==
ボタンをクリックして項目を選び、ホイールを回して画面をスクロールする。ボタンを押したまま動かすことをドラッグという。無線式のものは電池で動く。
[[Category:入力機器]]</text>
    </revision>
  </page>
  <page>
    <title>パーソナルコンピュータ</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>25</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''パーソナルコンピュータ'''は、個人が使う小型のコンピュータである。'''パソコン'''と略される。

== 構成 ==
本体にはCPUと[[RAM|ラム]]があり、部品の間のデータは[[バス (コンピュータ)|バス]]を通る。操作にはキーボードと[[マウス (コンピュータ)|マウス]]を使う。プリンターをつなぐときは[[デバイスドライバ|ドライバー]]をインストールする。[[マウス (コンピュータ)|マウス]]の代わりにタッチパッドでクリックする機種もある。
[[Category:コンピュータ]]</text>
    </revision>
  </page>
  <page>
    <title>パソコン</title>
    <ns>0</ns>
    <id>26</id>
    <redirect title="パーソナルコンピュータ" />
    <revision>
      <id>26</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#転送 [[パーソナルコンピュータ]]</text>
    </revision>
  </page>
  <page>
    <title>動物実験</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>27</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''動物実験'''（どうぶつじっけん）は、医学や生物学の研究のために動物を使う実験である。

== 使われる動物 ==
新しい薬の安全性は、まず[[ハツカネズミ|マウス]]やラットに投与して調べることが多い。特定の遺伝子を働かなくした[[ハツカネズミ|マウス]]は、病気の研究に役立っている。
[[Category:実験]]</text>
    </revision>
  </page>
  <page>
    <title>ドライバー</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>28</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ドライバー'''（{{lang-en-short|driver}}）
; [[ドライバー (工具)]]
: ねじを締めたり緩めたりする工具。
; 運転者
: 自動車を運転する人。[[運転手]]を参照。
; [[デバイスドライバ]]
: 周辺機器を制御するソフトウェア。
; 1番ウッド
: ゴルフで最も遠くへ球を飛ばすクラブ。→ [[ゴルフクラブ#ウッド]]
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>ドライバー (工具)</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>29</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ドライバー'''は、先端をねじの頭の溝に当てて回す手工具である。'''ねじ回し'''（ねじまわし）ともいう。

== 種類 ==
先端の形にはプラスとマイナスがある。家具の組み立てには電動のものが便利で、眼鏡や時計の修理には精密用を使う。
[[Category:工具]]</text>
    </revision>
  </page>
  <page>
    <title>運転手</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>30</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''運転手'''（うんてんしゅ）は、タクシーやトラックなどの車を運転することを仕事とする人である。

== 資格と仕事 ==
日本で客を乗せて[[バス (交通機関)|バス]]やタクシーを営業運転するには、第二種免許が要る。長距離の配送では、事故を防ぐために休憩を取ることが定められている。
[[Category:交通の職業]]</text>
    </revision>
  </page>
  <page>
    <title>デバイスドライバ</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>31</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''デバイスドライバ'''は、オペレーティングシステムがプリンターなどのハードウェアを動かすためのプログラムである。

== 導入 ==
メーカーのサイトからダウンロードしてインストールする。機器が認識されないときは、最新版に更新して再起動すると直ることがある。
[[Category:ソフトウェア]]</text>
    </revision>
  </page>
  <page>
    <title>ゴルフクラブ</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>32</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ゴルフクラブ'''は、ゴルフでボールを打つ道具である。一度のラウンドで14本まで使える。

== ウッド ==
ヘッドが大きくシャフトが長いので、飛距離が出る。1番はドライバーと呼ばれ、主にティーショットに使う。ヘッドの素材にはチタンが多い。

== パター ==
グリーンの上でボールを転がし、カップに入れるために使う。
[[Category:ゴルフ用具]]</text>
    </revision>
  </page>
  <page>
    <title>コート</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>33</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''コート'''
* coat
** [[外套]] - 寒さや雨を防ぐために一番外側に着る衣服。
** 物の表面を膜で覆うこと。[[コーティング]]を参照。
* court
** [[コート (スポーツ)]] - 球技の試合を行う区画。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>外套</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>34</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''外套'''（がいとう）は、冬の外出のときに服の上に羽織る、丈の長い上着である。'''オーバーコート'''ともいう。

== 種類 ==
トレンチやダッフルなどの型がある。生地にはウールやカシミヤが使われ、着ない季節はクリーニングに出して保管する。
[[Category:衣類]]</text>
    </revision>
  </page>
  <page>
    <title>コート (スポーツ)</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>35</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''コート'''は、[[テニス]]、バレーボール、バスケットボールなどで、線で区切られた長方形の競技場である。

== 表面 ==
屋外には芝、クレー、ハードなどの種類があり、ボールの弾み方が異なる。体育館では木の床にラインを引く。
[[Category:スポーツ施設]]</text>
    </revision>
  </page>
  <page>
    <title>テニス</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>36</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''テニス'''は、ネットを挟んでラケットでボールを打ち合う球技である。

== 試合 ==
相手の[[コート (スポーツ)|コート]]にボールを返せなければ失点となる。ウィンブルドン選手権は芝の[[コート (スポーツ)|コート]]で行われる。
[[Category:球技]]</text>
    </revision>
  </page>
  <page>
    <title>バス</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>37</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''バス'''
* [[バス (交通機関)]] - 大勢の客を乗せて走る自動車。
* [[バス (コンピュータ)]] - 装置の間でデータをやり取りする共通の経路。
* [[バス (声域)]] - 男声の最も低い声域。
* [[ブラックバス]]の略。
* [[風呂]]、浴室。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>バス (交通機関)</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>38</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''バス'''は、運賃を取って決まった路線を走る、道路の公共交通機関である。

== 利用 ==
乗客は停留所で時刻表を見て待ち、降りるときはボタンで[[運転手|ドライバー]]に知らせる。駅と住宅地を結ぶ路線のほか、都市の間を走る高速便や夜行便、観光用の貸切もある。
[[Category:公共交通]]</text>
    </revision>
  </page>
  <page>
    <title>バス (コンピュータ)</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>39</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''バス'''は、CPUとメモリや周辺回路をつなぐ信号線の集まりである。

== 性能 ==
一度に送れるビット数とクロック周波数で転送速度が決まる。規格にはPCIやUSBがある。
[[Category:コンピュータ]]</text>
    </revision>
  </page>
  <page>
    <title>バス (声域)</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>40</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''バス'''は、合唱やオペラで低音を受け持つ男性歌手の声種である。

== 役割 ==
混声四部ではソプラノ、アルト、テノールの下で和音を支える。楽譜はヘ音記号で書く。
[[Category:声楽]]</text>
    </revision>
  </page>
  <page>
    <title>ブラックバス</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>41</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ブラックバス'''は、北アメリカ原産の肉食の淡水魚である。

== 日本での広がり ==
1925年に芦ノ湖へ放流された。ルアー釣りの対象として人気がある一方、琵琶湖などで在来の魚を食べるため、オオクチバスとコクチバスは特定外来生物に指定されている。
[[Category:淡水魚]]</text>
    </revision>
  </page>
  <page>
    <title>キウイ</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>42</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''キウイ'''、'''キーウィ'''
* [[キーウィ (鳥)]] - ニュージーランドにすむ飛べない鳥。
* [[キウイフルーツ]] - マタタビ科の果物。
* ニュージーランド人の愛称。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>キーウィ (鳥)</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>43</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{生物分類表
|名称=キーウィ属
|学名={{Snamei|Apteryx}}
}}
'''キーウィ'''は、翼が退化し、長いくちばしを持つ夜行性の鳥類である。

== 生態 ==
嗅覚が鋭く、森の地面を探ってミミズや昆虫を捕る。体の割に非常に大きな卵を産む。人が持ち込んだ動物に襲われて数が減り、保護されている。
[[Category:鳥類]]</text>
    </revision>
  </page>
  <page>
    <title>キウイフルーツ</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>44</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''キウイフルーツ'''は、茶色い皮と緑や黄色の果肉を持つ、中国原産のつる植物の果実である。

== 食べ方 ==
ビタミンCが多く、甘酸っぱい。半分に切ってスプーンですくったり、ヨーグルトに入れたりする。硬い実はリンゴと一緒に袋に入れると早く熟す。
[[Category:果物]]</text>
    </revision>
  </page>
  <page>
    <title>ジャガー (曖昧さ回避)</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>45</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ジャガー'''
* [[ジャガー (自動車)]] - イギリスの高級車のブランド。
* [[フェンダー・ジャガー]] - エレクトリックギターの機種。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>ジャガー</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>46</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Otheruses|動物|その他|ジャガー (曖昧さ回避)}}
{{生物分類表
|名称=ジャガー
|科=ネコ科
|学名={{Snamei|Panthera onca}}
}}
'''ジャガー'''は、中南米の森林にすむ大型の肉食動物である。

== 生態 ==
毛皮には輪の形の斑紋がある。泳ぎがうまく、強いあごでワニやカピバラなどの獲物を捕らえる。
[[Category:ネコ科]]</text>
    </revision>
  </page>
  <page>
    <title>ジャガー (自動車)</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>47</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{基礎情報 会社
|国籍={{GBR}}
|本社所在地=コヴェントリー
}}
'''ジャガー'''は、セダンやスポーツカーで知られる自動車メーカーである。

== 歴史 ==
1950年代にル・マン24時間レースで5回優勝し、直列6気筒エンジンで名を上げた。2008年にインドのタタ・モーターズの傘下に入った。
[[Category:自動車メーカー]]</text>
    </revision>
  </page>
  <page>
    <title>フォーク</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>48</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''フォーク'''
* [[フォーク (食器)]] - 料理を刺して口に運ぶ食器。
** [[フォークボール]] - 野球の変化球。握った指の形が食器に似る。
* [[フォークソング]] - 民謡から生まれたポピュラー音楽。
* ソフトウェア開発で、既存のソースコードから別の計画を分岐させること。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>フォーク (食器)</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>49</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''フォーク'''は、先が数本に分かれた、西洋料理の食卓用具である。

== 使い方 ==
ナイフで肉を切るときは左手に持つ。パスタは巻き付けて食べる。ステンレスや銀で作られる。
[[Category:食器]]</text>
    </revision>
  </page>
  <page>
    <title>フォークボール</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>50</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''フォークボール'''は、投手が人差し指と中指で球を挟んで投げる球種である。

== 特徴 ==
回転が少なく、打者の手元で落ちる。空振りで三振を取る決め球に使われるが、捕手が後ろへそらすと暴投になる。
[[Category:球種]]</text>
    </revision>
  </page>
  <page>
    <title>フォークソング</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>51</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''フォークソング'''は、アコースティックギターの弾き語りを中心とする歌である。

== 歴史 ==
1960年代のアメリカでは反戦や公民権を訴える歌詞が広まった。日本でも1970年代にかけて、自作の曲を歌う歌手が若者の支持を集めた。
[[Category:音楽のジャンル]]</text>
    </revision>
  </page>
  <page>
    <title>野球</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>52</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''野球'''（やきゅう）は、9人ずつの二つのチームが攻撃と守備を交代しながら得点を競う球技である。

== 投球 ==
投手は直球にカーブや[[フォークボール|フォーク]]を交ぜて打者を打ち取る。
[[Category:球技]]</text>
    </revision>
  </page>
  <page>
    <title>カブ (曖昧さ回避)</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>53</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''カブ'''
* [[カブ]] - アブラナ科の野菜。
* [[ホンダ・カブ]] - 本田技研工業のオートバイ。
* [[株式]] - 会社に出資した者の持ち分。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>カブ</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>54</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Otheruses|野菜}}
'''カブ'''（蕪）は、白く丸い根と葉を食べる越年草である。春の七草ではスズナと呼ばれる。

== 料理 ==
漬物や煮物、味噌汁の具にする。京都の千枚漬は、大型の品種を薄く切って漬けたものである。
[[Category:根菜]]</text>
    </revision>
  </page>
  <page>
    <title>ホンダ・カブ</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>55</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ホンダ・カブ'''は、1958年発売の'''スーパーカブ'''で知られる小型バイクのシリーズである。

== 特徴 ==
エンジンが丈夫で燃費がよく、クラッチレバーの操作が要らない。新聞や郵便の配達、出前に広く使われてきた。
[[Category:オートバイ]]</text>
    </revision>
  </page>
  <page>
    <title>株式</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>56</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''株式'''（かぶしき）は、株主としての地位を細かく等分したものである。

== 売買 ==
上場企業のものは証券取引所で売買される。投資家は配当を受け取り、値上がりすれば売って利益を得る。
[[Category:金融]]</text>
    </revision>
  </page>
  <page>
    <title>ピッチ</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>57</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ピッチ'''（pitch）は、同じ動作を繰り返す速さや間隔のこと。
* 音の高さ。→ [[音高]]
* [[サッカー]]の試合を行う芝のグラウンド。
* [[ねじ]]の隣り合う山と山の間の距離。
*: ミリメートルで表すことが多い。
* [[PHS]]の俗称。
{{Aimai}}</text>
    </revision>
  </page>
  <page>
    <title>音高</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>58</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''音高'''（おんこう）は、主に周波数で決まる、音の高低の感覚である。

== 調律 ==
楽器のチューニングでは、ラの音を440ヘルツ前後に合わせる。合奏では、全員の[[音高|ピッチ]]がそろわないと響きが濁る。
[[Category:音楽理論]]</text>
    </revision>
  </page>
  <page>
    <title>イラストレーター</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>59</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Otheruses|職業|アドビの描画ソフト|Adobe Illustrator}}
'''イラストレーター'''は、本や広告の挿絵を描く職業である。

== 働き方 ==
出版社やゲーム会社から依頼を受け、フリーランスで働く人が多い。なるために資格は要らず、作品集を見せて仕事を得る。
[[Category:美術の職業]]</text>
    </revision>
  </page>
  <page>
    <title>Adobe Illustrator</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>60</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Software
|開発元=アドビ
|対応OS=Windows、macOS
|初版={{Start date|1987}}
}}
'''Adobe Illustrator'''（アドビ イラストレーター）は、ベクター画像を編集するソフトウェアである。

== 機能 ==
ベジェ曲線のパスで図形を描き、レイヤーに分けて保存する。拡大しても粗くならないため、ロゴや印刷物のデータ作りに使われる。
[[Category:グラフィックソフトウェア]]</text>
    </revision>
  </page>
  <page>
    <title>イラレ</title>
    <ns>0</ns>
    <id>61</id>
    <redirect title="Adobe Illustrator" />
    <revision>
      <id>61</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#転送 [[Adobe Illustrator]]</text>
    </revision>
  </page>
  <page>
    <title>ライム (果実)</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>62</id>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''ライム'''は、緑色で酸味の強い柑橘類の果実である。

== 利用 ==
果汁を[[ラム酒|ラム]]やジンに加えてカクテルを作る。[[タイ王国|タイ]]やメキシコの料理にもよく使われる。
[[Category:果物]]</text>
    </revision>
  </page>
</mediawiki>
