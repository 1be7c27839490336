# Model-written.
- attribute: Name
  entities: [Conduit]
  paraphrases: [pipe identifier, pipe ID, pipe number, pipe name, conduit ID, conduit number,
    conduit identifier, sewer ID, sewer number, sewer main ID, gravity main identifier, main number, link ID,
    link name, pipe segment ID, segment number, pipe reference, pipe asset number, unique pipe identifier,
    culvert ID, culvert number, lateral ID, drain ID, storm pipe number, line number, reach ID, pipe code,
    pipe label, sewer line identifier, channel ID, name of the conduit, identification number of the pipe,
    pipe facility ID, 관거 번호, 관로 번호, 관거 관리번호, 관로 관리번호, 하수관거 관리번호, 하수관로 번호,
    관로명, 관거명, 관 번호, 관거 ID, 관로 ID, 관거 식별번호, 관로 고유번호, 관거 코드, 관로 명칭,
    하수관 식별자, 관거 일련번호, 링크 번호, 링크 ID, 암거 번호, 측구 관리번호, 연결관 관리번호, 우수관 번호,
    오수관 번호, 파이프 번호, 관로 구간 번호, 관거 고유 식별자, 管渠番号, 管路番号, 管きょ番号, 管渠ID,
    スパン番号, 管道编号, 管段编号, 管线编号, 管渠编码, 排水管标识码, Haltungsname, Haltungsnummer,
    Haltungsbezeichnung, Leitungsnummer, Kanalnummer, identifiant du tronçon, identifiant de la canalisation,
    numéro de conduite, nom du collecteur, leidingnummer, strengnummer, naam leiding, código de tubería,
    identificador del tramo, número de colector]
  aliases: [PIPE_NO, PIPE_NUM, PIPE_REF, PIP_IDN, PIP_NUM, MAINID, SEG_ID, SEGMENTID, LINE_ID, LINE_NO,
    LINK_NO, COND_ID, CULV_ID, LAT_ID, SWR_ID, GM_ID, PSR, Pipe Segment Reference, PLR, pipe length reference,
    SEWER_NO, STM_PIPE_ID, SAN_PIPE_ID, arc_id, edge ID, 구간번호, 라인명, 路線番号, Haltung, HALT_NR, idcana,
    id_troncon, ID_CONDUITE, streng_id, ID_TRAMO]

- attribute: Name
  entities: [Junction]
  paraphrases: [manhole identifier, manhole ID, manhole number, manhole name, node ID, node name, node number,
    node reference, junction ID, junction number, structure ID, structure number, structure name,
    maintenance hole ID, maintenance hole number, access chamber ID, chamber reference, pit number, pit ID,
    manhole asset number, unique manhole identifier, manhole code, manhole label, manhole reference,
    catch basin ID, inlet ID, sewer node identifier, name of the junction,
    identification number of the manhole, 맨홀 번호, 맨홀 관리번호, 하수맨홀 관리번호, 맨홀명, 맨홀 ID,
    맨홀 식별번호, 맨홀 고유번호, 맨홀 코드, 맨홀 명칭, 맨홀 일련번호, 노드 번호, 노드 이름, 노드 ID, 노드명,
    절점 번호, 절점명, 인공 번호, 우수맨홀 번호, 오수맨홀 번호, 빗물받이 관리번호, 물받이 번호, 집수정 번호,
    맨홀 고유 식별자, 人孔番号, マンホール番号, マンホールID, 人孔名, 節点番号, 检查井编号, 井编号, 节点编号,
    窨井编码, 检查井标识码, Schachtname, Schachtnummer, Schachtbezeichnung, Knotenname, Knotennummer,
    identifiant du regard, numéro de regard, nom du nœud, putnummer, putnaam, knoopnummer, código de pozo,
    identificador del nodo, número de pozo]
  aliases: [MHID, MH_NO, MH_NUM, MH_NAME, MH_REF, MANHOLE_NO, MANH_ID, MAN_IDN, MAN_NUM, NODE_NO, NODE_REF,
    STRUCT_ID, STRUC_NO, STR_ID, JUNC_ID, JCT_ID, CB_ID, PIT_NO, SMH_ID, STMH_ID, point ID, point number,
    STC25_REF, 측점명, 井号, 物探点号, 管点编号, Schacht, SCHACHT_NR, idouvr, id_regard, id_noeud, put_id,
    knooppunt, ID_POZO]

- attribute: Name
  paraphrases: [asset ID, asset identifier, asset number, facility ID, facility identifier, unique identifier,
    identifier, identification number, feature ID, asset code, asset name, asset reference, unique asset ID,
    element name, reference number, 관리번호, 시설물 관리번호, 시설물 번호, 시설 ID, 고유번호, 식별번호,
    식별자, 자산 번호, 이름, 명칭, 시설물명, 지형지물 관리번호, 개체 번호, 管理番号, 施設番号, 名称, 编号,
    设施编号, 标识码, Bezeichnung, Objektbezeichnung, Kennung, identifiant, nom, naam, objectnummer,
    identificador, nombre]
  aliases: [ID, FTR_IDN, MNG_NUM, MNG_NO, MGT_NO, FACILITY_I, FAC_ID, ASSET_NO, ASSET_NUM, ASSETNUMBE, UNITID,
    COMPKEY, MUID, UNIQUE_ID, UFID, Label, GIS_ID, MXASSETNUM, asset key, inspireId, localId, FEAT_ID,
    equipment number, ASSET_TAG, 아이디, código, matricule]

- attribute: FromNode
  entities: [Conduit]
  paraphrases: [upstream node, upstream manhole, upstream node ID, upstream manhole ID,
    upstream manhole number, upstream structure, upstream structure ID, upstream junction, upstream pit,
    upstream pit number, upstream maintenance hole, upstream node reference, upstream asset ID,
    upstream access point, from manhole, from manhole ID, from node ID, from structure, from junction,
    from pit, start node, start node ID, start manhole, starting manhole number, start structure, begin node,
    beginning manhole, inlet node, inlet junction, origin node, source node, first node, head node,
    node at the upstream end, manhole where the pipe starts, upper manhole, start node reference, 시작 노드,
    시점 노드, 상류 노드, 기점 노드, 유입 노드, 출발 노드, 시작 맨홀, 시점 맨홀, 상류 맨홀, 기점 맨홀,
    유입 맨홀, 시작 맨홀 번호, 시점 맨홀 번호, 상류 맨홀 번호, 기점 맨홀 번호, 시점 맨홀 관리번호,
    상류 맨홀 관리번호, 시작 맨홀 ID, 상류 맨홀 ID, 상류측 맨홀, 시점부 맨홀, 시작 절점, 상류 절점 번호,
    시점 노드 번호, 시작 노드 ID, 관로 시점 맨홀, 관거 상류 노드, 상류 인공 번호, 시점 시설물 관리번호,
    상류 맨홀명, 관이 시작되는 맨홀, 시점 번호, 上流人孔番号, 上流マンホール番号, 起点人孔, 始点ノード,
    上流側節点, 上流人孔ID, 起点编号, 起点井号, 上游节点, 上游检查井编号, 起始节点, 起始井编号,
    Anfangsschacht, Startschacht, Schacht oben, von Schacht, Anfangsknoten, oberer Knoten, Zulaufschacht,
    regard amont, nœud amont, nœud de départ, identifiant du regard amont, ouvrage amont, beginput,
    beginknoop, van put, bovenstroomse put, pozo inicial, nodo inicial, pozo aguas arriba, nodo de origen,
    pozo de inicio]
  aliases: [FROMMH, FROM_MH_ID, FRM_MH, FR_NODE, FNODE, FROM_ID, From, FROM_STRUC, FROM_MANHO, FROM_ASSET,
    FROM_POINT, US_MH, USMH_ID, US_NODE, us_node_id, US_ID, US_STRUCT, US_PIT, US_REF, UP_MH, UPMH_NO,
    UP_NODE, UP_MANHOLE, UP_STRUCT, UPS_MH, UPSTR_MH, UPSTRM_ID, UPSTREAM_M, UPSTREAM_N, Upstream_MH,
    UP_ASSETID, UP_FACILITYID, UNITID1, MAINCOMP1, Node1, MH1, START_MH, START_ID, ST_NODE, BEG_NODE, BEG_MH,
    BEG_IDN, S_POINT, 상류MH, 시점MH, 시점ID, 전맨홀, 起点点号, KnotenZulauf, VON_KNOTEN, S_OBEN, idnini,
    id_amont, REG_AMONT, knoop1, put1, KNP_IDE_1, NODO_INI]

- attribute: ToNode
  entities: [Conduit]
  paraphrases: [downstream node, downstream manhole, downstream node ID, downstream manhole ID,
    downstream manhole number, downstream structure, downstream structure ID, downstream junction,
    downstream pit, downstream pit number, downstream maintenance hole, downstream node reference,
    downstream asset ID, downstream access point, to manhole, to manhole ID, to node ID, to structure,
    to junction, to pit, end node, end node ID, end manhole, ending manhole number, end structure, stop node,
    finish manhole, outlet node, outlet junction, destination node, target node, last node, receiving manhole,
    node at the downstream end, manhole where the pipe ends, lower manhole, finish node reference, 끝 노드,
    종점 노드, 하류 노드, 종료 노드, 유출 노드, 도착 노드, 끝 맨홀, 종점 맨홀, 하류 맨홀, 종료 맨홀,
    유출 맨홀, 끝 맨홀 번호, 종점 맨홀 번호, 하류 맨홀 번호, 종료 맨홀 번호, 종점 맨홀 관리번호,
    하류 맨홀 관리번호, 종료 맨홀 ID, 하류 맨홀 ID, 하류측 맨홀, 종점부 맨홀, 끝 절점, 하류 절점 번호,
    종점 노드 번호, 끝 노드 ID, 관로 종점 맨홀, 관거 하류 노드, 하류 인공 번호, 종점 시설물 관리번호,
    하류 맨홀명, 관이 끝나는 맨홀, 종점 번호, 下流人孔番号, 下流マンホール番号, 終点人孔, 終点ノード,
    下流側節点, 下流人孔ID, 终点编号, 终点井号, 下游节点, 下游检查井编号, 终止节点, 终止井编号, Endschacht,
    Zielschacht, Schacht unten, bis Schacht, Endknoten, unterer Knoten, Ablaufschacht, regard aval, nœud aval,
    nœud d'arrivée, identifiant du regard aval, ouvrage aval, eindput, eindknoop, naar put,
    benedenstroomse put, pozo final, nodo final, pozo aguas abajo, nodo de destino, pozo de llegada]
  aliases: [TOMH, TO_MH_ID, TNODE, TO_ID, To, TO_STRUCTU, TO_STRUC, TO_ASSET, TO_POINT, DS_MH, DSMH_ID,
    DS_NODE, ds_node_id, DS_ID, DS_STRUCT, DS_PIT, DS_REF, DN_MH, DNMH_NO, DN_NODE, DOWN_MH, DWN_MH,
    DOWN_NODE, DN_MANHOLE, DN_STRUCT, DWNSTR_MH, DNSTRM_ID, Downstream_MH, DN_ASSETID, DN_FACILITYID, UNITID2,
    MAINCOMP2, Node2, MH2, END_MH, END_ID, ED_NODE, END_IDN, E_POINT, 하류MH, 종점MH, 종점ID, 후맨홀,
    终点点号, 连接点号, KnotenAblauf, NACH_KNOTEN, S_UNTEN, idnterm, id_aval, REG_AVAL, knoop2, put2,
    KNP_IDE_2, NODO_FIN]

- attribute: Shape
  entities: [Conduit]
  paraphrases: [pipe shape, cross-section shape, cross section, section shape, sewer shape, culvert shape,
    barrel shape, channel shape, main shape, shape of the pipe, shape of the cross-section,
    cross-sectional form, cross-section type, section type, pipe profile, profile shape, profile type,
    conduit form, pipe cross section, conduit cross-section, shape type, shape code, shape description,
    pipe section form, drain shape, circular or box, sectional shape of the sewer, upstream pipe shape,
    culvert section type, form of the conduit, 관 모양, 관 형태, 관 형상, 관로 형태, 관로 형상, 관로 모양,
    관거 형상, 단면 형상, 단면 형태, 단면 모양, 단면 형식, 단면 종류, 단면 유형, 관거 단면, 관거 단면 형태,
    관로 단면 형상, 하수관 형태, 하수관거 형상, 하수관로 모양, 암거 형상, 측구 형태, 수로 형상, 횡단면 형상,
    형상, 모양, 형태, 형상 코드, 형태 구분, 단면 구분, 관 단면 형식, 원형 박스 구분, 관거 형식,
    통수 단면 형상, 연결관 형태, 断面形状, 管渠形状, 管形状, 形状, 断面形, 管きょ断面, 形状区分, 断面形式,
    管道形状, 截面形状, 断面类型, 管渠断面形式, Profilart, Profilform, Querschnittsform, Rohrprofil,
    Querschnitt, Profiltyp, Kanalprofil, forme de la section, forme de la canalisation, forme,
    type de section, forme de conduite, vorm, profielvorm, vorm leiding, buisvorm, doorsnedevorm, forma,
    forma de la sección, tipo de sección, sección transversal, forma del conducto]
  aliases: [FOR_CDE, FOR_NAM, FORM_CD, SHP_CDE, SHAPE_CD, PIPESHP, PIP_SHAPE, P_SHAPE, XSECT, XSECTION,
    XS_SHAPE, X_SECT_SHAPE, CROSS_SECT, CROSSSECTI, SECT_SHAPE, SEC_TYPE, CULV_SHAPE, COND_SHAPE, SEWER_SHAP,
    SHAPE_DESC, US_SHAPE, DS_SHAPE, Profile, Form, SewerPipeShape, 시설물 형태, 시설물 형태 코드, 구조물 형상,
    구조물 형태 코드, 시설 형태, 단면, Profil, PROFILKZ, PRO_VRM, sectcana, FORME_SECT, SECCION]

- attribute: Thickness
  entities: [Conduit]
  paraphrases: [wall thickness, pipe wall thickness, pipe thickness, thickness of the pipe wall,
    conduit wall thickness, shell thickness, barrel wall thickness, culvert wall thickness,
    nominal wall thickness, side wall thickness, sewer wall thickness, minimum wall thickness, 관 두께,
    관로 두께, 두께, 관벽 두께, 벽 두께, 벽체 두께, 하수관 두께, 관체 두께, 암거 벽체 두께, 측벽 두께,
    파이프 두께, 관의 벽 두께, 管厚, 肉厚, 管の厚さ, 壁厚, 管壁厚度, 管道壁厚, Wandstärke, Wanddicke,
    Rohrwanddicke, épaisseur, épaisseur de paroi, épaisseur de la conduite, wanddikte, dikte buiswand,
    espesor, espesor de pared, espesor del tubo]
  aliases: [THK, THICK, WALL_THK, WALL_THICK, WALLTHICKN, PIP_THK, PIPE_THICK, W_THICK, THKNS, wall gauge,
    관후, WANDST, EPAISS]

- attribute: Diameter
  entities: [Conduit]
  paraphrases: [pipe diameter, inner diameter, internal diameter, inside diameter, nominal diameter,
    pipe size, nominal size, nominal bore, pipe bore, internal bore, sewer diameter, main diameter, main size,
    conduit size, culvert diameter, lateral diameter, drain diameter, diameter of the pipe,
    inside pipe diameter, nominal pipe size, sewer size, barrel diameter, equivalent diameter,
    pipe diameter or height, upstream pipe diameter, diameter in inches, diameter in millimetres,
    existing pipe size, design diameter, measured diameter, host pipe diameter, 관 지름, 관 직경, 관로 직경,
    관거 직경, 관로 지름, 직경, 지름, 내경, 관 내경, 안지름, 구경, 관 구경, 호칭경, 호칭 지름, 공칭 직경,
    하수관 직경, 하수관 관경, 관거 관경, 관로 관경, 원형관 관경, 원형관 직경, 연결관 관경, 파이프 직경,
    관 크기, 관 규격, 관거 규격, 관로 규격, 기존 관경, 계획 관경, 표준 관경, 관의 내부 지름, 배수관 구경,
    管径, 内径, 呼び径, 口径, 管の直径, 管渠径, 直径, 管道直径, 公称直径, 管道内径, 管径尺寸, Durchmesser,
    Nennweite, Innendurchmesser, Rohrdurchmesser, lichte Weite, diamètre, diamètre nominal,
    diamètre intérieur, diamètre de la conduite, binnendiameter, buisdiameter, leidingdiameter, diámetro,
    diámetro interior, diámetro nominal, diámetro de la tubería]
  aliases: [STD_DIP, PIP_DIP, STD_VEL, PIP_VEL, DIP, DIA, DIAM, DIAMTR, DN, NB, PIPE_DIA, PIPEDIAM,
    PIPE_DIAME, PIPE_SZ, NOM_DIA, NOM_DIAM, NOMINAL_DI, INT_DIA, INNER_DIA, INTERNAL_D, DIA_MM, DIAM_IN,
    SIZE_MM, Size, Geom1, DIM1, SIZE1, dimension 1, Height, pipe height, box height, culvert height,
    conduit height, section height, internal height, Rise, culvert rise, vertical dimension, PIPEHT, PIPE_HGT,
    MAINHEIGHT, HEIGHT_MM, US_DIAM, DS_DIAM, full depth, Ø, 규격, 높이, 세로, 세로 길이, 박스 높이, 암거 높이,
    관거 높이, 단면 높이, 내공 높이, 측구 높이, 규격 세로, 규격 높이, 단면 규격, 高さ, 内法高, 断面高, 渠高,
    断面尺寸, Profilhöhe, lichte Höhe, Dimension, hauteur, hauteur de la section, DIAMETRE_N, hoogte,
    hoogte leiding, PRO_HGT, altura de la sección, alto]

- attribute: SedimentHeight
  entities: [Conduit]
  paraphrases: [sediment depth, depth of sediment, silt depth, silt level, depth of silt in the pipe,
    deposit depth, height of deposits, sediment thickness, sediment layer thickness, sludge depth,
    debris depth, accumulated sediment, sediment level, siltation depth, grit depth, 퇴적 높이, 퇴적 깊이,
    퇴적고, 퇴적심, 퇴적물 두께, 퇴적 두께, 퇴적토 높이, 토사 퇴적 높이, 토사 깊이, 침전물 높이, 슬러지 두께,
    관내 퇴적 깊이, 준설토 두께, 쌓인 토사의 높이, 堆積深, 堆積厚, 土砂堆積深さ, 淤积深度, 淤泥厚度,
    沉积物高度, Ablagerungshöhe, Sedimenthöhe, hauteur de dépôt, hauteur d'envasement, slibdikte,
    sedimenthoogte, altura de sedimentos, espesor de sedimento]
  aliases: [SED_DEPTH, SED_HGT, SED_HT, SEDIMENT_D, SILT_DEP, SILT, Sediment, filled depth, 퇴적량, 퇴적물,
    积泥深度]

- attribute: Roughness
  entities: [Conduit]
  paraphrases: [Manning's n, Manning roughness, Manning coefficient, Manning's roughness coefficient,
    pipe roughness, conduit roughness, hydraulic roughness, roughness value, roughness factor,
    friction coefficient, friction factor, surface roughness of the pipe, wall roughness,
    coefficient of roughness, Manning n value, roughness height, bottom roughness, Colebrook-White roughness,
    Strickler coefficient, 조도 계수, 조도, 매닝 계수, 매닝 조도계수, 맨닝 계수, 관 조도계수, 관거 조도,
    관로 조도계수, 거칠기, 관 거칠기, 마찰 계수, 표면 거칠기, Manning 조도계수, 粗度係数, マニング係数, 粗度,
    糙率, 粗糙系数, 曼宁系数, 管道糙率, Rauheit, Rauigkeitsbeiwert, betriebliche Rauheit,
    Manning-Strickler-Beiwert, rugosité, coefficient de rugosité, coefficient de Manning, ruwheid,
    wandruwheid, rugosidad, coeficiente de Manning, coeficiente de rugosidad]
  aliases: ["n", n value, MANNING, MANN_N, ROUGH, ROUGH_COEF, ks, kb, kst, Hazen-Williams C, Kutter's n, n값,
    Material, pipe material, conduit material, sewer material, main material, culvert material,
    lateral material, material type, material code, material description, material name,
    construction material, original material, host pipe material, pipe material type, wall material, made of,
    pipe composition, MAT, MATL, MTRL, MATER, PIPE_MAT, PIPE_MATL, PIPE_MATER, MAT_TYPE, MATL_CODE, MAT_CD,
    MAT_DESC, MATERIAL_T, MATERIAL_C, US_MAT, upstream pipe material, MOP_CDE, MOP_NAM, PIP_MOP, 관 재질,
    관거 재질, 관로 재질, 하수관 재질, 관 재질 코드, 재질 코드, 재질명, 재질 구분, 재질 종류, 관종, 관종 코드,
    관종명, 관종 구분, 관 종류, 관 재료, 재료, 사용 자재, 관 자재, 암거 재질, 측구 재질, 연결관 재질,
    구조물 재질, 시설물 재질, 기존 관종, 파이프 소재, 管種, 管材質, 材質, 管材, 材质, 管道材质, 管道材料,
    Werkstoff, Rohrmaterial, Rohrwerkstoff, Materialart, matériau, matériau de la canalisation, matière,
    materiaal, materiaal leiding, buismateriaal, material de la tubería, matcat_id]

- attribute: Length
  entities: [Conduit]
  paraphrases: [pipe length, sewer length, main length, segment length, section length, link length,
    culvert length, lateral length, drain length, line length, reach length, length of the pipe,
    length of the conduit, measured length, actual length, as-built length, recorded length, installed length,
    total length, plan length, horizontal length, slope length, true length, asset length, run length,
    length between manholes, manhole to manhole distance, distance between nodes, pipe length in feet,
    length in metres, design length, barrel length, channel length, centre to centre length, 관 길이,
    관로 길이, 길이, 관거 연장, 관로 연장, 관 연장, 하수관 길이, 하수관거 연장, 하수관로 연장, 구간 길이,
    구간 연장, 구간 거리, 총 연장, 총 길이, 실연장, 실측 연장, 시공 연장, 설치 연장, 매설 연장, 부설 연장,
    시설 연장, 암거 연장, 측구 연장, 연결관 연장, 배수관 길이, 맨홀간 거리, 맨홀 사이 길이, 파이프 길이,
    연장 길이, 대장 연장, 수로 길이, 설계 연장, 링크 길이, 管渠延長, 管路延長, 区間延長, 延長, 管の長さ,
    人孔間距離, スパン長, 管长, 管道长度, 管段长度, 长度, 管线长度, Länge, Haltungslänge, Rohrlänge,
    Leitungslänge, Kanallänge, longueur, longueur du tronçon, longueur de la canalisation, lengte,
    leidinglengte, strenglengte, longitud del tramo, longitud de la tubería, largo]
  aliases: [BYC_LEN, PIP_LEN, LEN, LENG, LNGTH, LGTH, L, PIPELEN, PIPE_LENGT, PIPE_LGTH, SEG_LEN, LEN_FT,
    LEN_M, LENGTH_FT, LENGTH_M, ACT_LEN, MEAS_LEN, MEASUREDLE, ASB_LENGTH, REC_LENGTH, TOT_LEN, 3D length,
    2D length, Shape_Length, Shape_Leng, SHAPE_LEN, Shape.STLength(), GIS length, calculated length, Footage,
    linear feet, Distance, 거리, 단거리, 도형 길이, LAENGE, linéaire, longcana, LONG_TRONC, LEI_LEN]

- attribute: InitialFlow
  entities: [Conduit]
  paraphrases: [initial discharge, starting flow, initial flow rate, flow at the start of the simulation,
    flow at time zero, initial pipe flow, base flow, baseline flow, dry weather flow,
    average dry weather flow, dry weather discharge, initial conduit flow, background flow, 초기 유출량,
    초기 흐름, 시작 유량, 초기 관내 유량, 모의 시작 시 유량, 기저 유량, 기본 유량, 청천시 유량, 건기 유량,
    평시 유량, 청천시 하수량, 맑은 날 유량, 初期流量, 晴天時流量, 基底流量, 初始流量, 旱季流量, 旱流流量,
    Anfangsabfluss, Trockenwetterabfluss, Basisabfluss, débit initial, débit de temps sec, begindebiet,
    droogweerafvoer, caudal inicial, caudal de tiempo seco, caudal base]
  aliases: [InitFlow, INIT_Q, INI_FLOW, Q0, Q_INIT, DWF, ADWF, Q_DRY, DRY_FLOW, dry weather velocity,
    dry weather flow velocity, initial velocity, DWF velocity, 청천시 평균 유속, 청천시 관내 유속, 건기 유속,
    평시 유속, 초기 유속, 맑은 날 유속, 비강우시 유속, 晴天時流速, 旱季流速, DWA]

- attribute: MaximumFlow
  entities: [Conduit]
  paraphrases: [maximum flow rate, maximum discharge, peak flow, flow capacity, pipe capacity,
    hydraulic capacity, full flow capacity, full bore flow, design capacity, maximum allowed flow, flow limit,
    conveyance capacity, full pipe discharge, design flow, capacity, 최대 통수량, 통수 능력, 통수능, 통수량,
    허용 유량, 만관 유량, 첨두 유량, 최대 유출량, 최대 허용 유량, 관거 용량, 배수 능력, 설계 유량,
    계획 최대 유량, 한계 유량, 最大流量, 流下能力, 満管流量, 許容流量, 过流能力, 设计流量, 排水能力,
    maximaler Abfluss, Vollfüllungsabfluss, Abflusskapazität, débit maximal, débit capable,
    débit à pleine section, maximaal debiet, afvoercapaciteit, caudal máximo, capacidad hidráulica]
  aliases: [MaxFlow, QMAX, MAX_Q, Q_FULL, QCAP, CAP_CFS, CAPACITY_MGD, DES_FLOW, PWWF, wet weather flow,
    peak wet weather flow, 우천시 유량, 우천시 최대 하수량, 강우시 유량, 雨天時流量, Qvoll]

- attribute: SeepageLossRate
  entities: [Conduit]
  paraphrases: [seepage rate, seepage loss, seepage, leakage rate, leak rate, exfiltration rate,
    rate of seepage into the soil, pipe leakage, leakage loss, exfiltration loss,
    rate of water loss through the wall, conduit seepage, seepage velocity, infiltration loss to the ground,
    누수율, 누수량, 누수 손실률, 침투 손실률, 침투 속도, 침투율, 침루 손실, 누출 속도, 누출률, 관거 누수 속도,
    삼출 속도, 물이 새는 속도, 토양 침투 손실, 漏水率, 漏水速度, 浸透損失率, 漏水量, 渗漏率, 渗漏速率,
    渗流损失, 外渗速率, Exfiltrationsrate, Sickerverlust, Versickerungsrate, Leckrate, taux de fuite,
    taux d'exfiltration, pertes par infiltration, lekverlies, exfiltratiesnelheid, tasa de filtración,
    tasa de fugas, pérdida por filtración]
  aliases: [SEEP_RATE, SEEP, SEEPAGE_RA, SEEP_LOSS, EXFIL, LEAK_RT, LOSS_RATE]

- attribute: FlapGate
  entities: [Conduit]
  paraphrases: [has flap gate, flap valve, flap valve fitted, flap gate installed, tide gate, tide flap,
    backflow preventer, backflow prevention gate, non-return valve, check valve, backwater valve,
    one-way gate, presence of a flap gate, reflux valve, 플랩 게이트, 플랩 게이트 유무, 플랩 밸브,
    플랩 밸브 설치 여부, 역류 방지 밸브, 역류 방지 장치 유무, 역류 방지 수문, 역류 방지 여부, 역지변,
    역지 밸브 유무, 자동 수문 유무, 자동 문비, 체크 밸브 여부, フラップゲート, フラップ弁の有無, 逆流防止弁,
    拍门, 是否有拍门, 止回阀, 防潮门, Rückstauklappe, Rückschlagklappe, Froschklappe, clapet anti-retour,
    présence de clapet, terugslagklep, keerklep, válvula de retención, clapeta, compuerta antirretorno]
  aliases: [FLAP, FLAP_YN, HAS_FLAP, FLAP_VLV, Gated, NRV, BACKFLOW, duckbill, CHK_VALVE]

- attribute: InletElevation
  entities: [Conduit]
  paraphrases: [upstream invert, upstream invert level, upstream pipe invert, upstream elevation,
    invert elevation at the upstream end, inlet invert, inlet invert elevation, inlet invert level,
    inlet level, start invert, start invert level, start invert elevation, start elevation, from invert,
    from invert elevation, beginning invert, upper invert, high end invert, upstream flow line,
    upstream flowline elevation, upstream bottom elevation, pipe bottom level at the start, upstream level,
    entrance invert, invert at the from node, as-built upstream invert, upstream bed level, 시작 관저고,
    상류 관저고, 기점 관저고, 상류측 관저고, 시점부 관저고, 관저고 시점, 관저고 상류, 시점 관저 표고,
    상류 관저 표고, 시점 관저 높이, 시작점 관저고, 유입 관저고, 유입부 관저고, 유입구 표고, 입구 표고,
    시점 바닥고, 상류 바닥 높이, 시점 인버트 표고, 상류 인버트고, 관거 시작 높이, 관로 시점 표고,
    시점 계획 관저고, 상류단 관 바닥 표고, 시점 저고, 시점 고도, 上流管底高, 起点管底高, 上流側管底高,
    始点管底高, 上流管底標高, 起点管底标高, 起点管底高程, 上游管底标高, 起点管内底标高, 进口底高程,
    Sohlhöhe oben, Sohlhöhe Anfang, Anfangssohlhöhe, Rohrsohle oben, Sohle am Anfangsschacht, radier amont,
    cote radier amont, fil d'eau amont, altitude du radier amont, cote amont, binnenonderkant buis begin,
    beginhoogte, cota de solera inicial, cota de batea inicial, cota de fondo aguas arriba, cota inicial]
  aliases: [SBK_ALT, SBK_HSL, BEG_ALT, BEG_HSL, BEG_INV, UPELEV, UP_INV, UP_INVERT, UPINVELEV, UPS_INV,
    UPSTR_INV, UPSTREAM_I, UPSTREAMIN, US_INV, us_invert, US_INV_ELEV, USIL, US_IL_M, US_ELEV, US_LEVEL, USIE,
    UP_IE, UP_IL, UP_FL, INV_UP, INV_US, INVERT_UP, IE_UP, IL_US, ELEV_UP, FROM_INV, FROM_ELEV, FROM_IL,
    FROM_Z, START_INV, START_IL, ST_INV, INV_START, INVERT1, INV1, Z1, UpLevel, InElev, IN_INV, invert in,
    INLET_INV, INLET_ELEV, HIGH_INV, 관저고 상, 시점고, SohlhoeheZulauf, SOHLE_OBEN, SOH_O, zamont, FE_AMONT,
    RAD_AMONT, BOB begin, BOB1, bob van, BobBeginpuntLeiding, COTA_INI]

- attribute: OutletElevation
  entities: [Conduit]
  paraphrases: [downstream invert, downstream invert level, downstream pipe invert, downstream elevation,
    invert elevation at the downstream end, outlet invert, outlet invert elevation, outlet invert level,
    outlet level, end invert, end invert level, end invert elevation, end elevation, to invert,
    to invert elevation, stop invert, lower invert, low end invert, downstream flow line,
    downstream flowline elevation, downstream bottom elevation, pipe bottom level at the end,
    downstream level, exit invert, invert at the to node, as-built downstream invert, downstream bed level,
    끝 관저고, 하류 관저고, 종료 관저고, 하류측 관저고, 종점부 관저고, 관저고 종점, 관저고 하류,
    종점 관저 표고, 하류 관저 표고, 종점 관저 높이, 끝점 관저고, 유출 관저고, 유출부 관저고, 유출구 표고,
    출구 표고, 종점 바닥고, 하류 바닥 높이, 종점 인버트 표고, 하류 인버트고, 관거 끝 높이, 관로 종점 표고,
    종점 계획 관저고, 하류단 관 바닥 표고, 종점 저고, 종점 고도, 下流管底高, 終点管底高, 下流側管底高,
    末端管底高, 下流管底標高, 终点管底标高, 终点管底高程, 下游管底标高, 终点管内底标高, 出口底高程,
    Sohlhöhe unten, Sohlhöhe Ende, Endsohlhöhe, Rohrsohle unten, Sohle am Endschacht, radier aval,
    cote radier aval, fil d'eau aval, altitude du radier aval, cote aval, binnenonderkant buis eind,
    eindhoogte, cota de solera final, cota de batea final, cota de fondo aguas abajo, cota final]
  aliases: [SBL_ALT, SBL_HSL, END_ALT, END_HSL, END_INV, DOWNELEV, DWNELEV, DN_ELEV, DN_INV, DN_INVERT,
    DNINVELEV, DWN_INV, DOWN_INV, DNSTR_INV, DOWNSTREAM_I, DS_INV, ds_invert, DS_INV_ELEV, DSIL, DS_IL_M,
    DS_ELEV, DS_LEVEL, DSIE, DN_IE, DN_IL, DN_FL, INV_DN, INV_DS, INVERT_DOWN, IE_DN, IL_DS, ELEV_DN, TO_INV,
    TO_ELEV, TO_IL, TO_Z, END_IL, INV_END, INVERT2, INV2, Z2, DwLevel, OutElev, OUT_INV, invert out,
    OUTLET_INV, OUTLET_ELE, LOW_INV, 관저고 하, 종점고, SohlhoeheAblauf, SOHLE_UNTEN, SOH_U, zaval, FE_AVAL,
    RAD_AVAL, BOB eind, BOB2, bob naar, BobEindpuntLeiding, COTA_FIN]

- attribute: Width
  entities: [Conduit]
  paraphrases: [pipe width, box width, culvert width, channel width, section width, cross-section width,
    internal width, inside width, inner width, clear width, bottom width, base width, sewer width, main width,
    barrel width, drain width, gutter width, ditch width, width of the box, width of the conduit,
    box culvert span, culvert span, clear span, pipe span, horizontal dimension, horizontal size, breadth,
    nominal width, width of a non-circular pipe, maximum width of the section, width in inches, 폭, 너비,
    관 폭, 관로 폭, 관거 너비, 박스 폭, 암거 폭, 암거 너비, 단면 폭, 내폭, 내공 폭, 내부 폭, 수로 폭, 측구 폭,
    개거 폭, 바닥 폭, 하폭, 저폭, 가로, 가로 길이, 가로 폭, 가로 규격, 박스 가로, 암거 가로 길이, 관거 가로,
    규격 폭, 사각형거 폭, 폭원, 하수관 폭, 가로 크기, 단면 가로 치수, 幅, 内幅, 内法幅, 管渠幅, 断面幅,
    水路幅, 横幅, 宽度, 渠宽, 断面宽度, 箱涵宽度, 底宽, 净宽, Breite, Profilbreite, lichte Breite,
    Kanalbreite, Sohlbreite, largeur, largeur de la section, largeur intérieure, largeur du dalot, breedte,
    breedte leiding, profielbreedte, ancho, anchura, ancho de la sección, ancho del conducto]
  aliases: [STD_HOL, PIP_HOL, WID, WDTH, WTH, W, PIPE_WID, PIPE_WDTH, BOX_W, BOX_WID, CULV_WIDTH, WIDTH_MM,
    WIDTH_IN, WIDTH_FT, INT_WIDTH, BOT_WIDTH, Span, SPAN_FT, Geom2, DIM2, SIZE2, dimension 2, diameter 2,
    second dimension, US_WIDTH, DS_WIDTH, 규격 가로, 밑변, 규격 B, PRO_BRE, LARG, P_BREITE]

- attribute: Barrels
  entities: [Conduit]
  paraphrases: [barrel count, number of cells, cell count, number of parallel pipes, parallel pipe count,
    number of pipes, number of culvert barrels, number of conduits, number of openings, number of boxes,
    count of identical barrels, number of rows, pipes in parallel, number of spans, 련수, 연수, 열수,
    암거 련수, 박스 련수, 박스 연수, 관 열수, 병렬 관 개수, 배럴 수, 셀 개수, 통로 수, 관거 열 개수,
    나란한 관의 수, 수로 개수, 連数, 条数, 並列管数, 孔数, 并联管数, 箱涵孔数, Anzahl paralleler Rohre,
    Rohranzahl, Anzahl der Zellen, nombre de conduites parallèles, nombre de cellules, aantal buizen,
    aantal kokers, número de tubos, número de celdas]
  aliases: [NUM_BARREL, NO_BARRELS, NBARRELS, BARREL_CNT, NO_OF_PIPES, NUM_CELLS, Cells, PIPE_COUNT, PIP_LIN,
    SPH_LIN, 차선통로수, 련, 관 배열 수]

- attribute: InvertElevation
  entities: [Junction]
  paraphrases: [invert, invert level, manhole invert, manhole invert level, node invert,
    node invert elevation, junction invert, structure invert, bottom elevation, bottom level,
    manhole bottom elevation, base level, base elevation, floor level, floor elevation, chamber floor level,
    lowest invert, lowest invert level, pit invert level, elevation of the manhole bottom,
    bottom of structure, channel invert elevation, flow line elevation, centre invert, sump elevation,
    invert height above datum, as-built invert, surveyed invert level, maintenance hole invert,
    pit floor level, 바닥 표고, 바닥고, 맨홀 바닥고, 맨홀 저고, 저고, 맨홀 저면고, 저면 표고, 맨홀 하단 표고,
    하단고, 맨홀 바닥 높이, 바닥 레벨, 바닥 고도, 관저고, 맨홀 관저고, 관저 표고, 인버트 표고, 인버트고,
    인버트 높이, 맨홀 인버트 표고, 노드 바닥 표고, 절점 바닥고, 최저 관저고, 맨홀 저부 표고, 맨홀 하부 고도,
    맨홀 밑바닥 해발고도, 집수정 바닥고, 계획 바닥고, 저판고, 人孔底高, マンホール底高, 底面標高,
    インバート高, 管底高, 底高, 井底标高, 井底高程, 节点底高程, 检查井底标高, 内底标高, Sohlhöhe,
    Schachtsohle, Sohlenkote, Schachtsohlhöhe, Höhe der Sohle, cote radier, altitude du radier, radier,
    cote fil d'eau, cote de fond, élévation du radier, bodemhoogte, putbodem, bodemniveau,
    binnenonderkant put, cota de fondo, cota de solera, cota de batea, elevación del fondo,
    cota de fondo del pozo]
  aliases: [LMS_HSL, LMS_ALT, BOT_HSL, INV, IE, IL, INVERTELEV, INVERT_ELE, INVERT_EL, INVERT_LEV, INV_ELEV,
    INV_EL, INV_LVL, INV_LEVEL, INVERT_RL, IL_AHD, MH_INV, MH_INVERT, NODE_INV, BOT_ELEV, BOTTOM_ELE,
    BOTTOM_EL, BTM_ELEV, BASE_RL, BASE_ELEV, FLOOR_ELEV, LOW_INV, LOWEST_IL, SUMP_ELEV, FL_ELEV,
    chamber_floor, ELEV_INV, Z_INVERT, Z_BOTTOM, 바닥 EL, Sohle, SOHLHOEHE, zradier, Z_RAD, COTE_RAD, KNP_BOK,
    Z_FONDO]

- attribute: RimElevation
  entities: [Junction]
  paraphrases: [rim, rim level, cover level, cover elevation, lid level, lid elevation, top elevation,
    top level, ground level, ground elevation, surface level, surface elevation, ground surface elevation,
    manhole top elevation, manhole cover level, top of manhole, top of casting, top of cover, top of grate,
    grate elevation, frame elevation, top of structure, finished surface level, street level,
    road surface elevation, terrain elevation, natural surface level, elevation of the manhole lid,
    surveyed rim elevation, finished grade elevation, 지반고, 지반 표고, 지반 높이, 지표고, 지표면 표고,
    지면 높이, 지면 고도, 맨홀 상단 표고, 상단고, 맨홀 상부 표고, 맨홀 뚜껑 표고, 뚜껑 표고, 뚜껑고,
    맨홀 천단고, 천단고, 맨홀 고도, 맨홀 표고, 노면 표고, 도로면 높이, 노면고, 현황 지반고, 계획 지반고,
    노드 지반고, 절점 지반고, 맨홀 상단 레벨, 뚜껑 상단 해발고도, 地盤高, 人孔地盤高, 蓋高, 天端高,
    地表面標高, マンホール蓋標高, 地面标高, 地面高程, 井盖标高, 井盖高程, 井顶标高, Deckelhöhe, Geländehöhe,
    Geländeoberkante, Deckelkote, Schachtdeckelhöhe, cote tampon, cote du terrain naturel, altitude du tampon,
    élévation du couvercle, cote sol, maaiveldhoogte, putdekselhoogte, dekselhoogte, maaiveld, cota de tapa,
    cota de terreno, cota de rasante, elevación del brocal]
  aliases: [MOS_HSL, MOS_ALT, GRD_HSL, RIMELEV, RIM_ELEVAT, RIM_EL, RIM_Z, MH_RIM, ELEV_RIM, TOP_ELEV, TOP_EL,
    TOP_RL, LID_RL, LID_ELEV, COVER_LEV, COVER_LVL, COVER_RL, CVR_ELEV, CL, GL, FSL, GRND_ELEV, GND_ELEV,
    GROUND_ELE, GRD_LVL, SURF_ELEV, SURFACE_RL, GRATE_ELEV, TOC_ELEV, Elevation, ELEV, Z, Z coordinate,
    Altitude, 표고, 해발고도, 고도, Z 좌표, 標高, GOK, DOK, Z_TAMPON, cote TN, MVD_NIV, Z_TAPA]

- attribute: MaxDepth
  entities: [Junction]
  paraphrases: [depth, maximum depth, total depth, depth of the manhole, structure depth, node depth,
    junction depth, chamber depth, pit depth, depth to invert, rim to invert, rim to invert depth,
    depth from cover to invert, depth to bottom, invert depth, measured depth, overall depth, manhole height,
    structure height, shaft depth, maintenance hole depth, catch basin depth, full depth, depth below ground,
    maximum water depth, depth in feet, depth in metres, distance from rim to floor, access chamber depth,
    depth of structure, inlet depth, 깊이, 최대 깊이, 심도, 맨홀 심도, 맨홀 높이, 맨홀 총 깊이, 전체 깊이,
    맨홀 내부 깊이, 맨홀 최대 깊이, 최대 수심, 노드 깊이, 절점 깊이, 인공 깊이, 매설 깊이, 매설 심도,
    설치 깊이, 실측 깊이, 바닥까지 깊이, 지표에서 바닥까지의 깊이, 집수정 깊이, 물받이 깊이, 빗물받이 깊이,
    구조물 깊이, 하수맨홀 깊이, 맨홀 전체 높이, 평균 심도, 人孔深, 人孔深さ, マンホール深さ, 深さ, 最大水深,
    マンホール深, 井深, 检查井深度, 最大深度, 井底埋深, 深度, 窨井深度, Schachttiefe, Tiefe, maximale Tiefe,
    Gesamttiefe, Bauwerkstiefe, profondeur, profondeur du regard, profondeur maximale, profondeur au radier,
    hauteur du regard, diepte, putdiepte, hoogte put, profundidad, profundidad del pozo, profundidad máxima,
    altura del pozo]
  aliases: [DEP, DPTH, DPT, MH_DEPTH, MHDPTH, MH_DEP, MAN_DEP, MNH_DEP, STD_DEP, MANHOLE_DE, MAX_DEP, MAX_D,
    DEPTH_FT, DEPTH_M, DEPTH_MM, TOT_DEPTH, STRUC_DEPTH, STR_DEPTH, INV_DEPTH, DEPTH_TO_I, DEPTH_INV,
    RIM_TO_INV, RIM2INV, MEAS_DEPTH, measure down, MH_HEIGHT, Height, Ymax, WELL_DEEP, 높이, 맨홀 H, 埋深,
    S_TIEFE, PROF, PROFOND, PROF_REG, PROFUND]

- attribute: InitialDepth
  entities: [Junction]
  paraphrases: [starting water depth, initial water level, water depth at the start of the simulation,
    depth of water at time zero, initial node depth, starting depth, initial depth of water,
    standing water depth, initial stage, starting water level, initial manhole water depth, base water depth,
    초기 수위, 초기 깊이, 시작 수심, 초기 물 깊이, 맨홀 초기 수심, 모의 시작 시 수심, 노드 초기 수위,
    최초 수심, 평시 수심, 청천시 수심, 시작 수위, 初期水深, 初期水位, 開始時水深, 初始水深, 初始水位,
    起始水深, 节点初始深度, Anfangswasserstand, Anfangswassertiefe, Startwasserstand, hauteur d'eau initiale,
    profondeur initiale, niveau initial, initiële waterdiepte, beginwaterstand, profundidad inicial,
    calado inicial, nivel inicial del agua]
  aliases: [InitDepth, INIT_DEP, INI_DEPTH, INIT_D, INITIAL_DE, INIT_WL, INIT_LEVEL, Y0, H0, D0, water depth,
    수심]

- attribute: SurchargeDepth
  entities: [Junction]
  paraphrases: [surcharge height, surcharge head, allowable surcharge, additional depth above the rim,
    pressure head before flooding, extra head above ground, maximum surcharge depth, depth of surcharge,
    surcharge allowance, sealed cover pressure head, surcharge level, overpressure head, 과부하 깊이,
    서차지 깊이, 서차지 수심, 할증 수심, 추가 수심, 초과 수심, 허용 압력 수두, 압력 수심, 월류 전 추가 수두,
    맨홀 과부하 높이, 만관 초과 수심, 여유 수두, サーチャージ水深, サーチャージ深さ, 許容圧力水頭, 超载深度,
    超载水深, 附加水深, 承压水头, Überstauhöhe, Einstauhöhe, zulässige Druckhöhe, hauteur de mise en charge,
    profondeur de surcharge, surcharge admissible, overdrukhoogte, toelaatbare drukhoogte,
    profundidad de sobrecarga, altura de sobrepresión]
  aliases: [SurDepth, SUR_DEP, SURCH_DEP, SURCHARGE_D, SURCHG, Surcharge, Ysur, SRCH_DEPTH, SUR_HEAD]

- attribute: PondedArea
  entities: [Junction]
  paraphrases: [ponding area, area of ponding, surface ponding area, ponded surface area, flood area,
    flooded area, floodable area, surface storage area, area of ponded water, inundation area,
    overflow storage area, pond area above the node, 침수 면적, 담수 구역 면적, 저류 면적, 지표 저류 면적,
    물 고임 면적, 월류 저류 면적, 범람 면적, 폰딩 면적, 맨홀 상부 담수 면적, 침수 가능 면적, 연못 면적,
    湛水面積, 浸水面積, 地表貯留面積, 积水面积, 积水区面积, 淹没面积, 地表蓄水面积, Überstaufläche,
    Überflutungsfläche, Einstaufläche, surface inondable, surface d'accumulation, aire de stockage en surface,
    oppervlak water op straat, bergend oppervlak, área de encharcamiento, área inundable,
    área de estancamiento]
  aliases: [Aponded, POND_AREA, PONDED_ARE, PONDAREA_M2, APOND, Ponding, FLD_AREA, WOS_OPP]

- attribute: X
  entities: [Junction]
  paraphrases: [easting, east coordinate, X position, X location, X value, coordinate X, manhole X coordinate,
    node X coordinate, manhole easting, node easting, grid easting, map X, projected X coordinate,
    east-west coordinate, X axis coordinate, UTM easting, state plane X, surveyed easting, structure easting,
    GPS X coordinate, easting coordinate, centre X, 좌표 X, X 좌표값, X축 좌표, 맨홀 X 좌표, 노드 X 좌표,
    위치 X, X 위치, 동서 좌표, 동향 좌표, 횡좌표, 가로 좌표, 엑스 좌표, 평면 직각 좌표 X, TM X 좌표,
    중부원점 X 좌표, 좌표 정보 X, 지도 X 좌표, 측량 X 좌표, X座標, 座標X, 東西座標, X坐标, 坐标X, 横坐标,
    东坐标, Rechtswert, Ostwert, X-Koordinate, Koordinate Ost, coordonnée X, abscisse, coordonnée est,
    X-coördinaat, coordenada X, coordenada este]
  aliases: [X_COORD, XCOORDINAT, X_COOR, X_CORD, X_CRD, X_CRDNT, XCO, COORD_X, POINT_X, X_POS, POS_X, LOC_X,
    GIS_X, GPS_X, GEO_X, MH_X, NODE_X, TM_X, UTM_X, UTMK_X, GRS80_X, WGS84_X, X_5186, SP_X, NZTM_X, NZTM_E,
    MGA_E, OS easting, RD_X, X_L93, X_LAMBERT, East, E, EAST_M, longitude, LON, LONG, LNG, LONGITUDE_DD,
    LON_DD, GPS longitude, decimal longitude, WGS84 longitude, manhole longitude, 경도, 경도 좌표, WGS84 경도,
    맨홀 경도, 위치 경도, 동경, 経度, 经度, Längengrad, geografische Länge, RW, lengtegraad, KNP_XCO,
    longitud, este]

- attribute: "Y"
  entities: [Junction]
  paraphrases: [northing, north coordinate, Y position, Y location, Y value, coordinate Y,
    manhole Y coordinate, node Y coordinate, manhole northing, node northing, grid northing, map Y,
    projected Y coordinate, north-south coordinate, Y axis coordinate, UTM northing, state plane Y,
    surveyed northing, structure northing, GPS Y coordinate, northing coordinate, centre Y, 좌표 Y, Y 좌표값,
    Y축 좌표, 맨홀 Y 좌표, 노드 Y 좌표, 위치 Y, Y 위치, 남북 좌표, 북향 좌표, 종좌표, 세로 좌표, 와이 좌표,
    평면 직각 좌표 Y, TM Y 좌표, 중부원점 Y 좌표, 좌표 정보 Y, 지도 Y 좌표, 측량 Y 좌표, Y座標, 座標Y,
    南北座標, Y坐标, 坐标Y, 纵坐标, 北坐标, Hochwert, Nordwert, Y-Koordinate, Koordinate Nord, coordonnée Y,
    ordonnée, coordonnée nord, Y-coördinaat, coordenada Y, coordenada norte]
  aliases: [Y_COORD, YCOORDINAT, Y_COOR, Y_CORD, Y_CRD, Y_CRDNT, YCO, COORD_Y, POINT_Y, Y_POS, POS_Y, LOC_Y,
    GIS_Y, GPS_Y, GEO_Y, MH_Y, NODE_Y, TM_Y, UTM_Y, UTMK_Y, GRS80_Y, WGS84_Y, Y_5186, SP_Y, NZTM_Y, NZTM_N,
    MGA_N, OS northing, RD_Y, Y_L93, Y_LAMBERT, North, "N", NORTH_M, latitude, LAT, LATITUDE_DD, LAT_DD,
    GPS latitude, decimal latitude, WGS84 latitude, manhole latitude, 위도, 위도 좌표, WGS84 위도, 맨홀 위도,
    위치 위도, 북위, 緯度, 纬度, Breitengrad, geografische Breite, HW, breedtegraad, KNP_YCO, latitud, norte]

- entities: [Conduit]
  tables: [conduits, pipes, links, gravity mains, sewer mains, sewer lines, sanitary sewers, storm sewers,
    storm drains, stormwater pipes, wastewater pipes, combined sewers, drainage pipes, culverts, laterals,
    force mains, open channels, pipe network, ssGravityMain, swGravityMain, sewer pipe inventory, SWL_PIPE_LM,
    SWL_CONN_LS, SWL_SIDE_LS, 하수관거, 하수관로, 관거, 관로, 우수관, 오수관, 합류관, 차집관거, 암거, 측구,
    하수연결관, 배수관, 관거 조서, 하수관로 현황, 관거 대장, 수리계산서, 관로 CCTV 조사, 管渠, 管きょ,
    下水道管路, 取付管, 排水管道, 排水管线, 雨水管, 污水管, Haltungen, Kanäle, Leitungen, canalisations,
    tronçons, conduites, collecteurs, leidingen, rioolstrengen, riolering, tuberías, colectores,
    tramos de alcantarillado]

- entities: [Junction]
  tables: [junctions, manholes, nodes, maintenance holes, sewer manholes, storm manholes, sanitary manholes,
    sewer structures, drainage structures, stormwater pits, access chambers, inspection chambers,
    catch basins, inlets, gullies, sewer nodes, wastewater access points, ssManhole, swManhole, swInlet,
    manhole inventory, manhole survey, SWL_MANH_PS, SWL_SPOT_PS, 맨홀, 하수맨홀, 우수맨홀, 오수맨홀, 노드,
    절점, 빗물받이, 물받이, 집수정, 맨홀 조서, 맨홀 대장, 하수맨홀 현황, 맨홀 조사, 人孔, マンホール, ます,
    检查井, 窨井, 排水管点, 雨水口, Schächte, Knoten, Schachtbauwerke, regards, nœuds, avaloirs, puisards,
    putten, rioolputten, knopen, pozos de registro, pozos de visita, nodos, cámaras de inspección]

- decoys: [OBJECTID, OBJECTID_1, FID, OID, ogc_fid, gid, GlobalID, GUID, UUID, row number, row ID,
    record number, index, sequence number, geometry, geom, the_geom, WKT, wkb_geometry, geometry type,
    geo_shape, geo_point_2d, Shape_Area, Shape.STArea(), SE_ANNO_CAD_DATA, GDB_GEOMATTR_DATA, layer,
    layer name, CAD handle, line weight, colour, symbol, symbol rotation, rotation, angle, label angle,
    annotation, text size, map scale, Enabled, AncillaryRole, subtype, SUBTYPECD, asset group, asset type,
    asset class, asset category, feature code, feature type, facility type, type, type code, category, class,
    description, DESCR, comments, notes, remarks, memo, tag, hyperlink, URL, photo, photo number, attachment,
    file name, document link, version, is connected, subnetwork name, association status, validation status,
    terminal configuration, install date, INSTALLDAT, INST_DATE, installation year, year built, YR_BUILT,
    year laid, date constructed, CONST_YEAR, construction date, in service date, commission date,
    acquisition date, acceptance date, as-built date, abandoned date, date removed, retired date,
    decommission date, replacement year, renewal year, rehab date, rehabilitation method, warranty date, age,
    design life, useful life, remaining life, expiry date, created by, created_user, created_date, CREATED_US,
    CREATED_DA, CreationDate, Creator, Editor, EditDate, last_edited_user, last_edited_date, LAST_EDITE,
    LAST_EDI_1, LASTUPDATE, LASTEDITOR, modified by, date modified, MOD_DATE, UPDT_DT, entered by, ADDBY,
    ADDDTTM, MODBY, MODDTTM, timestamp, load date, extract date, start date, end date, valid from, valid to,
    from date, to date, start time, end time, beginLifespanVersion, owner, OWNEDBY, ownership, owner name,
    owner ID, maintained by, MAINTBY, maintenance responsibility, operator, jurisdiction, agency, authority,
    department, custodian, public or private, contractor, contractor name, developer, engineer, consultant,
    designer, manufacturer, supplier, model number, status, lifecycle status, LIFECYCLES, operational status,
    service status, SERVSTAT, ACTIVEFLAG, active, abandoned, in use, proposed, status code, verified, QA flag,
    error flag, delete flag, private flag, modelled, critical asset, criticality, risk score,
    consequence of failure, likelihood of failure, priority, condition, condition rating, condition grade,
    COND_SCORE, condition date, structural grade, service grade, defect code, defect count, inspection date,
    last inspected, INSP_DATE, inspector name, inspection ID, inspection status, inspection frequency,
    surveyed by, survey date, survey method, certificate number, weather, last cleaned, cleaning frequency,
    maintenance zone, maintenance date, repair type, number of repairs, complaint count, project number,
    project ID, project name, PROJ_NO, contract number, contract ID, job number, work order, work order ID,
    WO_NUM, permit number, plan number, drawing number, DWG_NO, as-built number, as-built drawing,
    record drawing, sheet number, map sheet, map number, map page, grid number, map grid, tile ID,
    quarter section, atlas page, file number, account number, customer ID, parcel ID, lot number, property ID,
    consent number, cost centre, replacement cost, unit cost, book value, depreciation, valuation date,
    funding source, GL account, parent asset ID, street ID, road segment ID, catchment ID, catchment name,
    subcatchment, basin, basin ID, sub-basin, sewershed, watershed, drainage area, catchment area,
    tributary area, impervious area, treatment plant, pump station name, outfall name, receiving water,
    system name, network name, scheme, zone, district, district code, ward, council district, borough, county,
    city, municipality, suburb, locality, neighbourhood, subdivision, region, township, postcode, ZIP code,
    address, house number, street, street name, ST_NAME, road name, cross street, nearest intersection,
    location, location description, LOCDESC, location code, easement, right of way, road class, road width,
    traffic level, surface type, surface material, pavement type, road surface material, pavement thickness,
    ground type, soil type, land use, groundwater level, water table depth, flood zone, population,
    rainfall intensity, return period, data source, source, source document, capture method, accuracy,
    positional accuracy, horizontal accuracy, vertical accuracy, XY accuracy, Z accuracy, confidence,
    data quality, quality level, GPS date, PDOP, number of satellites, receiver type, fix type,
    coordinate system, coordinate source, EPSG code, UTM zone, datum, vertical datum, elevation datum,
    elevation source, elevation accuracy, elevation unit, level accuracy, invert source, invert status,
    invert accuracy, invert estimated, depth source, depth unit, units, unit of measure, water type,
    system type, sewer type, network type, flow type, effluent type, service type, function, purpose, usage,
    lined, liner type, liner material, lining material, lining method, lining date, liner thickness, coating,
    joint type, joint material, bedding material, backfill material, user_text_1, user_number_1, UDF1,
    custom field, spare, quantity, count, total, 순번, 연번, 번호, 행 번호, 레코드 번호, 공간 정보, 도형,
    공간 객체, 지오메트리, 레이어명, 지형지물 부호, 지형지물 코드, 시설물 구분, 시설물 종류, 시설 구분 코드,
    구분, 종류, 유형, 분류, 대분류, 비고, 특이사항, 기타, 참고사항, 설명, 내용, 사진, 사진 번호, 첨부 파일,
    파일명, 방향각, 회전각, 심볼, 주기, 라벨 각도, 축척, 도엽 번호, 도엽명, 도면 번호, 도면명,
    대장 초기화 여부, 공사 번호, 공사명, 공사 구분, 공사 기간, 공사비, 사업명, 사업 번호, 사업 구분,
    계약 번호, 계약 일자, 허가 번호, 접수 번호, 문서 번호, 공구, 시공사, 시공 업체명, 시공자, 설계사, 감리자,
    감독관, 발주처, 제조사, 제작 회사, 단가, 금액, 취득 가액, 취득 일자, 내용 연수, 경과 연수, 사용 연수,
    잔존 수명, 감가상각액, 수량, 개소, 단위, 합계, 설치 일자, 설치 연도, 설치년월, 매설 연도, 매설 일자,
    준공 일자, 준공 연도, 착공 일자, 시공 연도, 부설 연도, 교체 연도, 폐쇄 일자, 철거 일자, 보수 일자,
    보수 공법, 보수 이력, 보수 내용, 정비 연도, 정비 구분, 개량 방안, 최종 준설 일자, 준설 여부, 준설 주기,
    청소 일자, 점검 일자, 점검 결과, 점검자, 조사 일자, 조사자, 조사 방법, 조사 기관, 조사 번호, 측량 일자,
    측량 방법, 탐사 구분, 탐사 여부, 불탐 여부, 등록 일시, 등록자, 등록자 ID, 수정 일시, 수정자, 입력 일자,
    작성자, 갱신 일자, 데이터 기준 일자, 기준 연도, 적재 일시, 시작 일자, 종료 일자, 시작 시간, 종료 시간,
    사용 여부, 삭제 여부, 폐쇄 여부, 확인 여부, 검수 여부, 공개 여부, 상태, 상태 등급, 상태 코드, 이상 상태,
    이상 유무, 노후도, 노후 여부, 결함 등급, 결함 내용, 파손 여부, 부식 정도, 악취 등급, 위험도, 우선 순위,
    판정, 조치 사항, 민원 건수, 침수 이력, 날씨, 관리 기관, 관리 기관명, 관리 기관 코드, 관리 부서, 관리 주체,
    관리자, 담당자, 전화번호, 관리 기관 전화번호, 제공 기관명, 제공 기관 코드, 소유자, 소유 구분, 행정동,
    행정동 코드, 행정 읍면동, 법정동, 법정동 코드, 법정동명, 시도명, 시군구명, 시군구 코드, 자치구, 구청,
    읍면동, 리명, 지번, 본번, 부번, 우편번호, 주소, 소재지, 소재지 도로명 주소, 소재지 지번 주소, 위치,
    설치 위치, 상세 위치, 도로명, 도로 구간 번호, 도로 종류, 도로 폭, 차로 수, 보차도 구분, 포장 종류,
    포장 재질, 포장 두께, 노면 상태, 토질, 지하수위, 용도 지역, 배수 구역, 배수 구역명, 배수 구역 관리번호,
    배수 분구, 배수 분구 코드, 처리 구역, 처리 구역 번호, 처리 분구, 처리 분구명, 소구역, 유역명, 유역 면적,
    배수 면적, 집수 면적, 하수처리장명, 펌프장명, 방류 하천, 수계, 배제 방식, 하수 배제 방식, 우오수 구분,
    용도, 용도 구분, 좌표계, 원점, 정확도, 자료 출처, 기준점 번호, 수준점 표고, 강우 강도, 설계 빈도,
    계획 인구, FTR_CDE, HJD_CDE, BJD_CDE, SHT_NUM, MNG_CDE, MNG_NAM, IST_YMD, CNT_NUM, SYS_CHK, ANG_DIR,
    ECN_YMD, SBA_CDE, CST_CDE, FNS_YMD, BEG_YMD, END_YMD, REG_YMD, REP_YMD, REP_CDE, RDA_IDN, SEC_IDN, GU_CDE,
    SIG_CD, EMD_CD, ADM_CD, PNU, USE_YN, DEL_YN, REG_DT, REG_ID, UPD_DT, RMK, RMRK, BIGO, ETC, SEQ, SN,
    施工年度, 布設年度, 設置年月日, 竣工年度, 供用開始日, 工事番号, 工事名, 施工業者, 図面番号, 図郭番号,
    処理区, 処理分区, 排水区, 排除方式, 管理者, 所在地, 町名, 道路種別, 舗装種別, 備考, 更新日, 調査日,
    緊急度, 健全度, 耐震性能, 経過年数, 幹線名, 市区町村コード, 序号, 建设年代, 埋设日期, 竣工日期, 权属单位,
    管理单位, 养护单位, 施工单位, 探测单位, 探测日期, 所在道路, 道路名称, 行政区, 排水体制, 排水系统,
    汇水面积, 图幅号, 工程编号, 项目名称, 数据来源, 设施状态, 填报日期, 备注, 要素代码, 雨污类别, 高程系统,
    Baujahr, Eigentümer, Betreiber, Straßenname, Straßenschlüssel, Ortsteil, Gemeinde, Einzugsgebiet,
    Entwässerungsart, Kanalart, Zustandsklasse, Inspektionsdatum, Sanierungsjahr, Bemerkung, Änderungsdatum,
    Bearbeiter, Lagegenauigkeit, Höhensystem, Datenherkunft, Betriebszustand, Auftragsnummer,
    Wasserschutzzone, Objektart, Innenschutz, année de pose, date de pose, maître d'ouvrage, exploitant,
    gestionnaire, propriétaire, commune, code INSEE, nom de rue, adresse, type de réseau, état, en service,
    date de mise à jour, classe de précision, qualglocxy, qualglocz, sourmaj, observations, commentaire,
    bassin versant, numéro de marché, entreprise de pose, aanlegjaar, jaar van aanleg, eigenaar, beheerder,
    straatnaam, wijk, buurt, woonplaats, stelseltype, bemalingsgebied, opmerking, mutatiedatum,
    inspectiedatum, besteknummer, soort verharding, fundering, año de instalación, fecha de construcción,
    propietario, municipio, calle, barrio, distrito, cuenca, estado, estado de conservación, tipo de red,
    observaciones, fecha de actualización, número de proyecto, contratista, tipo de pavimento,
    fuente de datos]

- entities: [Conduit]
  decoys: [outer diameter, outside diameter, external diameter, OD, OUT_DIA, OUTER_DIAM, EXT_DIA,
    diameter unit, diameter units, DIAM_UOM, diameter source, diameter flag, diameter verified, size unit,
    size source, size class, casing diameter, casing material, casing length, encased, liner diameter,
    manhole diameter, upstream manhole diameter, downstream manhole diameter, valve size, trench width,
    trench depth, easement width, width unit, height unit, length unit, length source, length flag,
    joint length, joint spacing, pipe unit length, surveyed length, length inspected, lined length,
    repair length, cumulative length, chainage, station, start station, end station, start chainage,
    end chainage, from measure, to measure, distance to defect, distance from manhole, offset from kerb,
    material source, material flag, material verified, shape source, roughness type, headwall material,
    headwall type, end treatment, inlet type, outlet type, inlet protection, apron width, manhole material,
    pipe class, pressure class, pressure rating, stiffness class, SDR, load class, pipe function, pipe use,
    pipe status, pipe owner, pipe age, pipe condition, main type, line type, link type, link suffix,
    trunk or reticulation, gravity or pressure, siphon, perforated, cathodic protection, tracer wire,
    installation method, CIPP, YEARLINED, slope, pipe slope, gradient, grade, percent slope, SLOPE_PCT,
    design slope, calculated slope, grade 1 in, fall, drop, elevation difference, bearing, azimuth,
    flow direction, direction of survey, depth, average depth, burial depth, depth of cover, minimum cover,
    cover, upstream depth, downstream depth, US_DEPTH, DS_DEPTH, UPDPTH, DWNDPTH, UP_DEPTH, DN_DEPTH,
    start depth, end depth, from depth, to depth, upstream depth to invert, downstream depth to invert,
    upstream cover, downstream cover, upstream rim to invert, downstream rim to invert, Up_Grade_to_Invert,
    Down_Grade_to_Invert, Up_Rim_to_Grade, Down_Rim_to_Grade, upstream ground level, downstream ground level,
    upstream ground elevation, downstream ground elevation, start ground elevation, end ground elevation,
    upstream rim elevation, downstream rim elevation, US_RIM, DS_RIM, UP_RIM, DN_RIM, FROM_RIM, TO_RIM, US_GL,
    DS_GL, US_CL, DS_CL, upstream cover level, downstream cover level, upstream surface level,
    downstream surface level, upstream crown elevation, downstream crown elevation, upstream obvert,
    downstream obvert, upstream soffit level, downstream soffit level, top of pipe elevation,
    start centreline elevation, end centreline elevation, ground level, rim elevation, upstream drop,
    downstream drop, inlet offset, outlet offset, upstream invert source, downstream invert source,
    US_INV_SRC, DS_INV_SRC, us_invert_flag, ds_invert_flag, upstream invert accuracy,
    downstream invert accuracy, upstream node type, downstream node type, from node type, to node type,
    upstream structure type, downstream structure type, upstream manhole type, downstream manhole type,
    US_TYPE, DS_TYPE, FROM_TYPE, TO_TYPE, upstream manhole depth, downstream manhole depth,
    upstream manhole condition, from street, to street, FROM_ST, TO_ST, from address, to address,
    upstream address, downstream address, from location, to location, upstream pipe ID, downstream pipe ID,
    start X, start Y, end X, end Y, FROM_X, FROM_Y, TO_X, TO_Y, X1, Y1, X2, Y2, upstream easting,
    upstream northing, downstream easting, downstream northing, start latitude, start longitude, end latitude,
    end longitude, midpoint X, midpoint Y, latitude, longitude, easting, northing, X coordinate, Y coordinate,
    number of connections, number of laterals, number of joints, number of manholes, number of vertices,
    tap count, CCTV date, video file, tape number, PACP quick rating, overall pipe rating index,
    root intrusion, blockage count, break count, grease, entry loss coefficient, exit loss coefficient,
    average loss coefficient, us_headloss_type, ds_headloss_coeff, culvert code, hydraulic radius,
    wetted perimeter, cross-sectional area, flow area, pipe volume, side slope, velocity, full flow velocity,
    minimum velocity, water level, flow depth, depth ratio, percent full, capacity ratio, upstream HGL,
    downstream HGL, Froude number, time of concentration, travel time, runoff coefficient, peaking factor,
    flow meter ID, flow units, FLOWSUM, gate material, skew angle, 외경, 관 외경, 바깥 지름, 외부 직경,
    관경 단위, 관경 구분, 관경 변경 여부, 보호관 관경, 보호관 재질, 보호공, 맨홀 직경, 맨홀 규격, 맨홀 재질,
    맨홀 형태, 뚜껑 재질, 뚜껑 지름, 덮개 재질, 덮개 유무, 라이닝 재질, 라이닝 두께, 갱생 공법, 기초 형식,
    기초 재질, 기초 두께, 기초 폭, 접합 방법, 이음 방식, 굴착 폭, 굴착 깊이, 터파기 폭, 되메우기, 매설 공법,
    하수관 용도, 관거 용도, 관로 구분, 관거 등급, 관로 상태, 간선 지선 구분, 규모, 규모 구분, 압송 여부,
    차집 여부, 역사이펀 여부, 구배, 경사, 관거 경사, 관로 구배, 평균 구배, 동수 경사, 역경사 여부, 낙차, 단차,
    고저차, 흐름 방향, 유향, 심도, 평균 심도, 매설 깊이, 매설 심도, 최저 깊이, 최고 깊이, 평균 깊이,
    시점 깊이, 종점 깊이, 시점 심도, 종점 심도, 상류 심도, 하류 심도, 시작 깊이, 끝 깊이, 토피, 평균 토피,
    시점 토피, 종점 토피, 상류 토피고, 하류 토피고, 지반고, 시점 지반고, 종점 지반고, 상류 지반고,
    하류 지반고, 기점 지반고, 지반고 시점, 지반고 종점, 시점 관정고, 종점 관정고, 상류 관상고, 하류 관상고,
    시점 관 상단고, 종점 관 상단고, 관 중심고, 시점 수위, 종점 수위, 시점 맨홀 깊이, 종점 맨홀 깊이,
    상류 맨홀 종류, 하류 맨홀 종류, 시점 맨홀 형태, 종점 맨홀 형태, 시점 시설물 부호, 종점 시설물 부호,
    시점 주소, 종점 주소, 시점 위치, 종점 위치, 시점 도로명, 종점 도로명, 시점 X 좌표, 시점 Y 좌표,
    종점 X 좌표, 종점 Y 좌표, 시점 위도, 시점 경도, 종점 위도, 종점 경도, 위도, 경도, X 좌표, Y 좌표,
    상류 관거 번호, 하류 관거 번호, 유입 관로 번호, 누가 연장, 누가 거리, 추가 거리, 측점, 조사 연장,
    주행 거리, 미주행 거리, 보수 연장, 준설 연장, 불량 연장, 결함 위치, 이격 거리, 연장 단위, 연결관 수,
    이음부 수, 맨홀 수, 빗물받이 수, 결함 개소, 연결관 돌출, 연결관 접합부, 이음부 이탈, 이음부 단차, 관 파손,
    균열, 관 침하, 변형, 타관 통과, 뿌리 침입, 침입수, 영구 장애물, 표면 손상, 동영상 파일, 조사 방향,
    구조적 등급, 운영적 등급, 우수 배수 면적, 오수 배수 면적, 누가 면적, 유출 계수, 유달 시간, 유입 시간,
    유하 시간, 통수 단면적, 단면적, 경심, 윤변, 수심, 수심비, 유량비, 여유율, 유속, 만관 유속, 최소 유속,
    통수능 판정, 유속 판정, 손실 계수, 오수 원단위, 지하수 유입량, BEG_DEP, END_DEP, LOW_DEP, HGH_DEP,
    AVG_DEP, PIP_SLP, LIT_CDE, JHT_CDE, PIP_LBL, IQT_CDE, 外径, 勾配, 土被り, 上流土被り, 下流土被り,
    上流地盤高, 下流地盤高, 上流人孔深, 下流人孔深, 上流人孔種別, 下流人孔種別, 管頂高, 基礎形式, 更生工法,
    取付管本数, 追加距離, 流速, 流下方向, 坡度, 起点埋深, 终点埋深, 起点地面标高, 终点地面标高, 起点管顶标高,
    终点管顶标高, 覆土深度, 埋设方式, 接口形式, 流向, 管道类别, 内衬材料, 压力类型, 充满度, 起点X坐标,
    终点Y坐标, Außendurchmesser, Gefälle, Sohlgefälle, Deckelhöhe oben, Deckelhöhe unten, Geländehöhe Anfang,
    Geländehöhe Ende, Tiefe oben, Tiefe unten, Überdeckung, Rohrscheitel, Fließrichtung, Auskleidung, Bettung,
    Anzahl Anschlüsse, KnotenZulaufTyp, KnotenAblaufTyp, Haltungsfunktion, Baulänge Einzelrohr,
    diamètre extérieur, pente, profondeur amont, profondeur aval, cote TN amont, cote TN aval,
    cote tampon amont, cote tampon aval, génératrice supérieure, sens d'écoulement, mode de circulation,
    revêtement intérieur, nombre de branchements, type de joint, buitendiameter, verhang, afschot,
    maaiveld begin, maaiveld eind, gronddekking, stroomrichting, type verbinding, materiaal relining,
    diámetro exterior, pendiente, profundidad inicial, profundidad final, cota de terreno inicial,
    cota de terreno final, cota clave inicial, cota clave final, recubrimiento, sentido del flujo,
    tipo de junta, material de revestimiento]

- entities: [Junction]
  decoys: [diameter, manhole diameter, MH_DIA, chamber diameter, barrel diameter, shaft diameter,
    inside diameter, size, manhole size, structure size, chamber size, width, length, chamber width,
    chamber length, pit width, pit length, dimension 1, dimension 2, X dimension, Y dimension, chamber area,
    shaft area, plan area, floor area, volume, shape, manhole shape, chamber shape, material,
    manhole material, wall material, WALLMAT, wall thickness, base material, base type, base thickness,
    bench material, benching, channel material, channel type, invert material, invert type, invert condition,
    cone type, cone material, cone height, riser height, riser material, chimney height, chimney depth,
    adjustment ring height, number of rings, frame type, frame material, frame depth, frame condition,
    cover type, CVTYPE, cover material, cover shape, cover size, cover diameter, cover thickness,
    cover condition, cover load class, lid type, lid material, lid diameter, lid shape, lid size, lid width,
    lid weight, grate type, grate size, grate area, opening size, access diameter, access type, bolted cover,
    sealed, watertight, vented, number of holes, lockable, buried, steps, number of steps, step material,
    ladder, safety platform, manhole type, MHTYPE, node type, structure type, junction type, pit type,
    inlet type, manhole function, manhole use, manhole condition, manhole owner, manhole status,
    manhole location, drop manhole, drop height, drop type, sump, sump depth, trap, weir level, weir length,
    overflow level, metered, flow monitor, flood type, headloss coefficient, rim source, rim elevation source,
    rim accuracy, rim status, rim date, RIM_SRC, INV_SRC, rim to grade, height above grade, ground_level_flag,
    cover level accuracy, depth flag, depth estimated, depth method, X accuracy, Y accuracy, label X offset,
    label Y offset, offset distance, distance from kerb, station, chainage, high pipe elevation, HIGHELEV,
    invert in, invert out, inlet invert, outlet invert, inlet pipe invert, outlet pipe invert,
    incoming pipe invert level, outgoing pipe invert level, invert 1, invert 2, invert 3, INV_IN1, INV_IN2,
    INV_OUT1, north invert, south invert, east invert, west invert, INV_N, INV_S, INV_E, INV_W, INV_NE,
    INV_SW, pipe 1 depth, pipe 2 depth, inlet pipe depth, outlet pipe depth, pipe diameter, pipe size,
    inlet pipe diameter, outlet pipe diameter, pipe material, pipe ID, connected pipe ID, downstream pipe ID,
    upstream pipe ID, upstream manhole, downstream manhole, downstream node ID, number of inlets,
    number of pipes, number of connections, pipe direction, clock position, pipe crown elevation,
    sediment depth, silt level, debris, infiltration, evidence of surcharge, odour, corrosion, H2S level,
    MACP grade, inflow, base flow, flood volume, hours flooded, hydraulic grade line, freeboard,
    contributing area, slope, 맨홀 종류, 맨홀 구분, 맨홀 유형, 맨홀 용도, 하수맨홀 용도, 맨홀 형태, 맨홀 형상,
    맨홀 형식, 맨홀 규격, 맨홀 크기, 맨홀 호수, 맨홀 직경, 맨홀 내경, 맨홀 구경, 맨홀 가로, 맨홀 세로,
    맨홀 폭, 맨홀 재질, 맨홀 상태, 맨홀 위치, 맨홀 개수, 시설물 형태, 규격, 구경, 직경, 내경, 가로, 세로,
    가로 길이, 세로 길이, 폭, 길이, 형태, 벽체 두께, 벽체 재질, 벽체 상태, 바닥 두께, 바닥 상태, 바닥 면적,
    슬래브 두께, 뚜껑 지름, 뚜껑 직경, 뚜껑 규격, 뚜껑 크기, 뚜껑 재질, 뚜껑 형태, 뚜껑 종류, 뚜껑 상태,
    뚜껑 두께, 뚜껑 가로, 뚜껑 세로, 뚜껑 교체 일자, 뚜껑 단차, 덮개 재질, 그레이팅 규격, 잠금 장치 유무,
    추락 방지 시설, 추락 방지망 설치 여부, 악취 차단 장치, 인버트 유무, 인버트 설치 여부, 인버트 상태,
    인버트 형태, 사다리 설치 유무, 발디딤쇠, 부관 유무, 낙차, 낙차고, 인상 높이, 높이 조절링, 매몰 여부,
    개폐 여부, 유입관 관경, 유출관 관경, 유입관 관저고, 유출관 관저고, 유입 관저고, 유출 관저고, 유입관 깊이,
    유출관 깊이, 유입관 수, 연결관 수, 연결관 재질, 연결관 연장, 연결 관로 번호, 관거 관리번호, 관로 번호,
    상류 맨홀 번호, 하류 맨홀 번호, 관종, 관 재질, 토피, 퇴적 깊이, 퇴적 상태, 이토실 깊이, 침입수 여부,
    물받이 종류, 물받이 용도, 월류량, 유입량, 수위계 설치 여부, 좌표 취득 방법, 표고 기준, 깊이 단위,
    이격 거리, SMU_CDE, SOM_CDE, SBC_CDE, IVT_CDE, LAD_CDE, FOR_CDE, MOP_CDE, MAN_STD, DPG_STD, MAN_DIP,
    MAN_HOL, MAN_VEL, STD_DIP, STD_HOL, STD_VEL, 人孔種別, マンホール種別, 人孔形状, 人孔内径, 人孔材質,
    蓋種別, 蓋径, 蓋材質, 副管有無, 足掛金物, インバート有無, 流入管底高, 流出管底高, 流入管径, 調整リング高,
    井盖材质, 井盖尺寸, 井盖形状, 井室尺寸, 井径, 井类型, 井材质, 井脖深, 附属物, 特征点, 防坠网, 接入管数,
    管径, Schachtart, Schachtform, Schachtdurchmesser, Schachtmaterial, Schachtfunktion, Schachtlänge,
    Schachtbreite, Deckelform, Deckeltyp, Deckeldurchmesser, Abdeckungsklasse, Steighilfe, Gerinneform, Konus,
    Sohlhöhe Zulauf, Absturzhöhe, Knotentyp, type de regard, diamètre du regard, matériau du regard,
    forme du regard, type de tampon, diamètre du tampon, matériau du tampon, échelons, cunette,
    hauteur de chute, décantation, radier d'entrée, puttype, putvorm, putmateriaal, breedte put, lengte put,
    type deksel, diameter deksel, stroomprofiel, drempelhoogte, tipo de pozo, diámetro del pozo,
    material del pozo, material de la tapa, diámetro de la tapa, tipo de tapa, número de pates,
    altura de caída, cota de entrada]
