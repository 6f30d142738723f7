"""The names that templates show for languages, countries, eras and units."""

# Code, name and, where there is one, the abbreviation that `lang-xx-short` shows.
_LANGUAGES = """
en:英語:英 fr:フランス語:仏 de:ドイツ語:独 it:イタリア語:伊 es:スペイン語:西 pt:ポルトガル語:葡
ru:ロシア語:露 nl:オランダ語:蘭 la:ラテン語:羅 el:ギリシア語:希 grc:古代ギリシア語:古希
zh:中国語:中 ko:朝鮮語:朝 ja:日本語:日 sa:サンスクリット:梵 pi:パーリ語:巴 pl:ポーランド語:波
sv:スウェーデン語:典 da:デンマーク語:丁 no:ノルウェー語:諾 fi:フィンランド語:芬 hu:ハンガリー語:洪
tr:トルコ語:土 uk:ウクライナ語:宇 vi:ベトナム語:越 th:タイ語:泰 ar:アラビア語 fa:ペルシア語
he:ヘブライ語 hi:ヒンディー語 id:インドネシア語 ms:マレー語 cs:チェコ語 sk:スロバキア語
sl:スロベニア語 ro:ルーマニア語 bg:ブルガリア語 sr:セルビア語 hr:クロアチア語 bs:ボスニア語
mk:マケドニア語 sq:アルバニア語 be:ベラルーシ語 lt:リトアニア語 lv:ラトビア語 et:エストニア語
is:アイスランド語 ga:アイルランド語 cy:ウェールズ語 gd:スコットランド・ゲール語 ca:カタルーニャ語
eu:バスク語 gl:ガリシア語 eo:エスペラント ka:グルジア語 hy:アルメニア語 az:アゼルバイジャン語
kk:カザフ語 uz:ウズベク語 ky:キルギス語 tg:タジク語 tk:トルクメン語 mn:モンゴル語 bo:チベット語
ug:ウイグル語 my:ビルマ語 km:クメール語 lo:ラーオ語 tl:タガログ語 bn:ベンガル語 ta:タミル語
ur:ウルドゥー語 ne:ネパール語 si:シンハラ語 ps:パシュトー語 ku:クルド語 sw:スワヒリ語
am:アムハラ語 af:アフリカーンス語 mt:マルタ語 lb:ルクセンブルク語 yi:イディッシュ語 mi:マオリ語
haw:ハワイ語 ain:アイヌ語 oc:オック語
"""
LANGUAGES = {
    code: (names[0], names[-1]) for code, *names in (row.split(":") for row in _LANGUAGES.split())
}

# ISO 3166 codes, and the Olympic ones where they differ.
_COUNTRIES = """
JPN:日本 USA:アメリカ合衆国 GBR:イギリス ENG:イングランド SCO:スコットランド WAL:ウェールズ
NIR:北アイルランド FRA:フランス DEU,GER:ドイツ FRG:西ドイツ GDR,DDR:東ドイツ ITA:イタリア
ESP:スペイン PRT,POR:ポルトガル NLD,NED:オランダ BEL:ベルギー LUX:ルクセンブルク CHE,SUI:スイス
AUT:オーストリア IRL:アイルランド ISL:アイスランド DNK,DEN:デンマーク NOR:ノルウェー
SWE:スウェーデン FIN:フィンランド POL:ポーランド CZE:チェコ SVK:スロバキア
CSK,TCH:チェコスロバキア HUN:ハンガリー ROU,ROM:ルーマニア BGR,BUL:ブルガリア GRC,GRE:ギリシャ
YUG:ユーゴスラビア SRB:セルビア HRV,CRO:クロアチア SVN,SLO:スロベニア BIH:ボスニア・ヘルツェゴビナ
MNE:モンテネグロ MKD:北マケドニア ALB:アルバニア KOS:コソボ RUS:ロシア SSR,URS,SUN:ソビエト連邦
UKR:ウクライナ BLR:ベラルーシ MDA:モルドバ EST:エストニア LVA,LAT:ラトビア LTU:リトアニア
MLT:マルタ CYP:キプロス MCO,MON:モナコ AND:アンドラ SMR:サンマリノ VAT:バチカン
LIE:リヒテンシュタイン EUR:欧州連合 TUR:トルコ GEO:ジョージア ARM:アルメニア AZE:アゼルバイジャン
KAZ:カザフスタン UZB:ウズベキスタン KGZ:キルギス TJK:タジキスタン TKM:トルクメニスタン
CHN,PRC:中華人民共和国 TWN:台湾 ROC:中華民国 TPE:チャイニーズタイペイ HKG:香港 MAC:マカオ KOR:韓国
PRK:北朝鮮 MNG,MGL:モンゴル VNM,VIE:ベトナム THA:タイ王国 LAO:ラオス KHM,CAM:カンボジア
MMR,MYA:ミャンマー MYS,MAS:マレーシア SGP,SIN:シンガポール IDN,INA:インドネシア PHL,PHI:フィリピン
BRN:ブルネイ TLS:東ティモール IND:インド PAK:パキスタン BGD,BAN:バングラデシュ LKA,SRI:スリランカ
NPL,NEP:ネパール BTN:ブータン MDV:モルディブ AFG:アフガニスタン IRN,IRI:イラン IRQ:イラク
SYR:シリア LBN:レバノン JOR:ヨルダン ISR:イスラエル PSE,PLE:パレスチナ SAU,KSA:サウジアラビア
ARE,UAE:アラブ首長国連邦 QAT:カタール KWT,KUW:クウェート BHR:バーレーン OMN:オマーン YEM:イエメン
EGY:エジプト LBY:リビア TUN:チュニジア DZA,ALG:アルジェリア MAR:モロッコ SDN:スーダン
SSD:南スーダン ETH:エチオピア ERI:エリトリア DJI:ジブチ SOM:ソマリア KEN:ケニア UGA:ウガンダ
TZA:タンザニア RWA:ルワンダ BDI:ブルンジ NGA,NGR:ナイジェリア GHA:ガーナ CIV:コートジボワール
SEN:セネガル MLI:マリ共和国 GIN:ギニア BFA:ブルキナファソ NER:ニジェール TCD:チャド TGO:トーゴ
BEN:ベナン LBR:リベリア SLE:シエラレオネ GMB:ガンビア MRT:モーリタニア CMR:カメルーン GAB:ガボン
GNQ:赤道ギニア COG:コンゴ共和国 COD:コンゴ民主共和国 AGO:アンゴラ ZMB:ザンビア ZWE,ZIM:ジンバブエ
MOZ:モザンビーク MWI:マラウイ MDG:マダガスカル NAM:ナミビア BWA:ボツワナ ZAF,RSA:南アフリカ共和国
MUS:モーリシャス CAN:カナダ MEX:メキシコ GTM:グアテマラ BLZ:ベリーズ HND:ホンジュラス
SLV:エルサルバドル NIC:ニカラグア CRI,CRC:コスタリカ PAN:パナマ CUB:キューバ JAM:ジャマイカ
HTI:ハイチ DOM:ドミニカ共和国 PRI,PUR:プエルトリコ BHS:バハマ TTO,TRI:トリニダード・トバゴ
BRB:バルバドス BRA:ブラジル ARG:アルゼンチン CHL,CHI:チリ URY,URU:ウルグアイ PRY,PAR:パラグアイ
BOL:ボリビア PER:ペルー ECU:エクアドル COL:コロンビア VEN:ベネズエラ GUY:ガイアナ SUR:スリナム
AUS:オーストラリア NZL:ニュージーランド PNG:パプアニューギニア FJI,FIJ:フィジー WSM,SAM:サモア
TON,TGA:トンガ PLW:パラオ NRU:ナウル VUT:バヌアツ FSM:ミクロネシア連邦 SLB:ソロモン諸島
MHL:マーシャル諸島 KIR:キリバス TUV:ツバル SWZ:エスワティニ LSO:レソト GNB:ギニアビサウ
SYC:セーシェル COM:コモロ CPV:カーボベルデ STP:サントメ・プリンシペ CAF:中央アフリカ共和国
DMA:ドミニカ国 GRD:グレナダ LCA:セントルシア VCT:セントビンセント・グレナディーン
KNA:セントクリストファー・ネイビス ATG:アンティグア・バーブーダ GIB:ジブラルタル GRL:グリーンランド
"""
COUNTRIES = {
    code: name
    for codes, name in (row.split(":") for row in _COUNTRIES.split())
    for code in codes.split(",")
}

ERAS = [(2019, "令和"), (1989, "平成"), (1926, "昭和"), (1912, "大正"), (1868, "明治")]

# The unit codes of `convert` that are not their own symbols.
UNITS = {"C": "°C", "F": "°F", "sqmi": "sq mi", "sqft": "sq ft", "kmh": "km/h", "sqkm": "km2"}
