name: swmm
description: The conduits, junctions, structures and subcatchments of a sewer network as the EPA Storm Water Management Model needs them, in SI units.
entities:
  - name: Conduit
    description: A pipe, culvert, gutter or lateral that carries sewage or storm water from one node to another.
    labels: {en: Conduit, ko: 관거}
    attributes:
      - name: Name
        description: The conduit's own identifier, unique in the network.
        labels: {en: Conduit name, ko: 관거 이름}
        type: identifier
        missing: &no_id ["-1", "-99", "-999", "-9999", NA, UNK, UNKNOWN, None]
      - name: FromNode
        description: The identifier of the manhole or node where the conduit starts, upstream.
        labels: {en: Conduit start node, ko: 관거 시작노드}
        type: identifier
        missing: *no_id
      - name: ToNode
        description: The identifier of the manhole or node at the downstream end of the conduit.
        labels: {en: Conduit end node, ko: 관거 종점노드}
        type: identifier
        missing: *no_id
      - name: Shape
        description: The shape of the conduit's cross-section, such as circular, box or egg.
        labels: {en: Conduit shape, ko: 관거 모양}
        type: enum
        values: [CIRCULAR, RECT_CLOSED, RECT_OPEN, TRAPEZOIDAL, TRIANGULAR, PARABOLIC, HORIZ_ELLIPSE, VERT_ELLIPSE,
          ARCH, EGG, HORSESHOE, GOTHIC, CATENARY, SEMIELLIPTICAL, BASKETHANDLE, SEMICIRCULAR]
        codes:
          CIRCULAR: &circular [원형, 원형관, 원형관거, 원형관로, 원관, 원, Circular, Circle, Round, Circular Pipe, Round Pipe, CIRC, CIR,
            RND, RD, C, 円形, 円形管, 円, 圆形, 圆管, 圓形, Kreis, Kreisprofil, Kreisförmig, Rund, Circulaire, Rond, Cirkel,
            Redondo, Redonda,
            FOR001, CIRCL, CRC, Circ Pipe, Cylindrical]
          RECT_CLOSED: &rectangular [박스, 박스형, 사각, 사각형, 사각형거, 직사각형, 정사각형, 구형, 구형거, 장방형, 정방형, 각형, 암거, 박스암거,
            사각암거, 함거, Box, Box Culvert, Rectangular, Rectangle, Closed Rectangular, Square, RECT, REC, SQR, SQ,
            RCB, 矩形, 矩形渠, 長方形, 正方形, ボックス, ボックスカルバート, 方形, 箱涵, 方沟, Rechteck, Rechteckprofil, Kastenprofil,
            Rectangulaire, Carré, Dalot, Cadre, Rechthoek, Rechthoekig, Vierkant, RHK, Koker, Cuadrado, Cajón,
            FOR003, FOR004, Closed Rect, Rect Box, Box Section, Concrete Box, RC Box, BX, CRECT, RCBC]
          RECT_OPEN: [개거, 사각개거, 개수로, U형, U형측구, U형개거, 측구, Open Rectangular, Rectangular Open, Open Channel,
            Rectangular Channel, U-Channel, OREC, 開渠, U字溝, 明渠, 明沟, Rechteck offen, Caniveau, Open goot,
            Canal rectangular,
            Open Rect, U-Shaped, U Shape, U자형]
          TRAPEZOIDAL: [사다리꼴, 사다리형, 제형, Trapezoidal, Trapezoid, Trapezoidal Channel, TRAP, TRPZ, 台形, 梯形, Trapez,
            Trapezprofil, Trapézoïdal, Trapèze, Trapezium, Trapecial]
          TRIANGULAR: [삼각형, 삼각, V형, V형측구, Triangular, Triangle, V-Ditch, V-Shaped, TRI, 三角形, Dreieck,
            Dreiecksprofil, Triangulaire, Driehoek]
          PARABOLIC: [포물선형, Parabolic, Parabola, 放物線形, 抛物线形, Parabel, Parabolique, Parabool, Parabólico]
          HORIZ_ELLIPSE: [타원, 타원형, Horizontal Ellipse, Horizontal Elliptical, Ellipse, Elliptical, ELLIP, ELIP, ELL,
            楕円形, 椭圆形, Elliptisch, Elliptique, Ellips, Elíptico,
            Horiz Ellipse, HE, HERCP, ELLIPT, ELP]
          VERT_ELLIPSE: [세로타원형, Vertical Ellipse, Vertical Elliptical, Oval, 縦楕円形, Ovaal, Ovale]
          ARCH: [아치, 아치형, Arch, Arched, Pipe Arch, アーチ形, 拱形, Bogenprofil, Voûte, Boog, Arco, Abovedado]
          EGG: [계란형, 달걀형, 난형, 난형관, Egg, Egg Shaped, Eggshape, Ovoid, 卵形, 卵形管, 蛋形, Ei, Eiprofil, Eiförmig,
            Ovoïde, Eivorm, Eivormig, EIV, Ovoide]
          HORSESHOE: [마제형, 말굽형, 말발굽형, Horseshoe, HSHOE, 馬蹄形, 马蹄形, Hufeisen, Hufeisenprofil, Fer à cheval,
            Hoefijzer, Herradura]
          GOTHIC: [고딕형, Gothic, Gotisch, Ogival]
          CATENARY: [현수선형, Catenary, Kettenlinie, Chaînette, Catenaria]
          SEMIELLIPTICAL: [반타원형, Semi-Elliptical, Semi-Ellipse, 半楕円形, 半椭圆形, Semielíptico]
          BASKETHANDLE: [Basket Handle, Maulprofil, Korbbogen, Anse de panier, Muilprofiel]
          SEMICIRCULAR: [반원, 반원형, Semi-Circular, Semicircle, 半円形, 半圆形, Halbkreis, Demi-cercle, Halfrond]
      - name: Thickness
        description: The thickness of the conduit's wall.
        labels: {en: Conduit thickness, ko: 관거 두께}
        type: number
        unit: m
        range: [0.002, 0.8]
        source_units:
          metric: {mm: [2, 800], m: [0.002, 0.8]}
          us: {inch: [0.06, 24]}
        missing: ["0", "-1"]
        affixes: [t]
      - name: Diameter
        description: The inner or nominal diameter of a pipe, or the height of a box or other section.
        labels: {en: Conduit diameter, ko: 관거 지름}
        type: number
        unit: m
        range: [0.05, 10]
        source_units:
          metric: {mm: [100, 8000], m: [0.07, 8], cm: [10, 99]}
          us: {inch: [3, 99], ft: [0.5, 16]}
        sizes: &pipe_sizes
          metric: [100, 110, 125, 150, 160, 200, 225, 250, 300, 315, 350, 375, 400, 450, 500, 525, 600, 630, 675, 700,
            750, 800, 825, 900, 975, 1000, 1050, 1100, 1200, 1300, 1350, 1400, 1500, 1600, 1650, 1800, 2000, 2100,
            2200, 2400, 2500, 2700, 3000, 3500, 4000, 4500, 5000, 6000]
          us: [3, 4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 21, 24, 27, 30, 33, 36, 39, 42, 48, 54, 60, 66, 72, 78, 84, 90,
            96, 102, 108, 120, 132, 144]
        missing: &no_size ["0", "-1", "999", "9999"]
        affixes: &size_affixes [Ø, Φ, ϕ, ⌀, ∅, □, D, DN, ND, ID, Dia, Dia., A, B, W, H, Box, 파이]
        size_part: height
      - name: SedimentHeight
        description: The depth of the sediment that lies on the bottom of the conduit.
        labels: {en: Sediment height, ko: 퇴적물의 높이}
        type: number
        unit: m
        range: [0, 2]
        source_units:
          metric: {m: [0.001, 1.5], cm: [1, 100], mm: [10, 1500]}
          us: {inch: [0.25, 40], ft: [0.02, 4]}
        missing: ["-1"]
      - name: Roughness
        description: Manning's roughness coefficient n, given as a number or looked up from the pipe's material.
        labels: {en: Roughness coefficient, ko: 거칠기 계수}
        type: number
        range: [0.008, 0.1]
        unlike: [Colebrook, Nikuradse, Darcy, Strickler, Hazen, Chezy, ks, kb, kst, Rauheitsbeiwert, wandruwheid]
        codes:
          "0.010": [PVC, PVC관, 경질염화비닐관, 염화비닐관, 고강성PVC, 고강성PVC관, PVC이중벽관, 내충격PVC관, PE, PE관, 폴리에틸렌관,
            고밀도폴리에틸렌관, PE이중벽관, 이중벽관, PE삼중벽관, 삼중벽관, 다중벽관, 합성수지관, 플라스틱관, 유리섬유복합관, 강화플라스틱복합관,
            uPVC, PVC-U, mPVC, oPVC, Polyvinyl Chloride, Plastic, HDPE, MDPE, LDPE, PE80, PE100, Polyethylene,
            High Density Polyethylene, PP, Polypropylene, ABS, GRP, FRP, FRPM, RPM, Fiberglass, Fibreglass,
            Glass Reinforced Plastic, VU, 塩ビ, 塩ビ管, 硬質塩化ビニル管, ポリエチレン管, 強化プラスチック複合管, 塑料, 塑料管, 聚氯乙烯,
            聚乙烯, 玻璃钢, 玻璃钢夹砂管, Kunststoff, Polyvinylchlorid, Polyethylen, Polypropylen, PE-HD, GFK, PRV,
            Polyéthylène, Polypropylène, Plastique, Kunststof, HPE, Polyetheen, GVK, PEAD, PRFV, Polietileno, Polipropileno,
            Poly, PL, PLA, PLAS, PVCP, PVC SDR35, SDR35, DR35, SDR28, PVC Ribbed, Ribbed PVC, Ultra Rib, PEH, PEHD, HDP,
            Polyvinyl, Glass Fibre, Hobas, 고밀도PE관, HDPE관, GRP관, FRP관]
          "0.011": [석면시멘트관, 석면관, AC, ACP, Asbestos Cement, Asbestos, Transite, Fibre Cement, Fiber Cement, 石綿管,
            石綿セメント管, 石棉水泥管, Asbestzement, Faserzement, AZ, FZ, Amiante-ciment, Fibrociment, Asbestcement,
            Fibrocemento,
            Asbestos Concrete, Asbestos Cement Pipe, ASB, TTE, FRC, FRCP]
          "0.012": [강관, 도복장강관, 스테인리스관, Steel, Steel Pipe, Stainless Steel, Mild Steel, STL, 鋼管, 钢管, 钢, Stahl,
            Edelstahl, Acier, Staal, Acero,
            ST, Smooth Steel, Welded Steel]
          "0.013": [흄관, 콘크리트, 콘크리트관, 철근콘크리트, 철근콘크리트관, 원심력철근콘크리트관, 무근콘크리트관, 진동전압콘크리트관, VR관,
            PC관, 레진콘크리트관, 도관, 토관, 도기관, 주철관, 덕타일주철관, 닥타일주철관, HP, Hume, Hume Pipe, Concrete, Concrete Pipe,
            Reinforced Concrete, Reinforced Concrete Pipe, Precast Concrete, Non-Reinforced Concrete,
            Unreinforced Concrete, Prestressed Concrete, CONC, CON, RC, RCP, RCB, RCBC, NRCP, PCCP, Clay, Clay Tile,
            Vitrified Clay, Vitrified Clay Pipe, VC, VCP, Earthenware, Glazed Earthenware, Stoneware, Terracotta,
            Ceramic, Cast Iron, Cast Iron Pipe, CI, Ductile Iron, Ductile Iron Pipe, DI, DIP, DCIP, DICL, CICL,
            ヒューム管, コンクリート, コンクリート管, 鉄筋コンクリート管, 遠心力鉄筋コンクリート管, 陶管, 鋳鉄管, ダクタイル鋳鉄管, 混凝土, 混凝土管,
            钢筋混凝土, 钢筋混凝土管, 砼, 陶土管, 铸铁, 铸铁管, 球墨铸铁管, Beton, Stahlbeton, Spannbeton, Polymerbeton, Steinzeug,
            STZ, Gusseisen, Grauguss, Duktiles Gusseisen, GGG, Béton, Béton armé, Grès, Fonte, Fonte ductile,
            Gewapend beton, BET, GRE, GIJ, CP, CNC, VCT, Reinf Conc, Non Reinf Conc, V Clay, 콘크리트박스,
            원심력콘크리트관, Gres, Gietijzer, Hormigón, Hormigón armado, Hormigón en masa, Concreto, Fundición,
            Fundición dúctil,
            CO, CONCR, CCP, NRC, CONP, RCPP, RCONC, RCC, RCRR, RCRRJ, SB, Precast, Concrete Box, Concrete Reinforced,
            Conc Reinf, Plain Concrete, HERCP, CT, VIT, VT, Vitrified, Vitrified Tile, Clay Pipe, GEW, SGW, CAS, Spun Iron,
            Iron, VR, RC Box, PC Box, RC박스, PC박스, RC관, RC암거, PC암거, 철근콘크리트박스, 철근콘크리트암거, 콘크리트암거]
          "0.015": [현장타설콘크리트, 현장타설, 벽돌, 조적, Cast-in-Place Concrete, In-Situ Concrete, Brick, Brickwork, BR, BRK,
            現場打ちコンクリート, レンガ, 砖, 砖砌, Ortbeton, Mauerwerk, Ziegel, Klinker, Brique, Metselwerk, MSW, Baksteen,
            Ladrillo]
          "0.024": [파형강관, 아연도금파형강관, CMP, CSP, Corrugated Metal, Corrugated Metal Pipe, Corrugated Steel,
            Corrugated Steel Pipe, Corrugated Aluminum, コルゲート管, 波纹钢管, Wellstahl, Tôle ondulée, Acero corrugado,
            CM, CMPA, CSPA, CAP, Corrugated, Corrugated Iron, Corr Metal, Corr Steel, Galvanized Corrugated Steel]
          "0.025": [석축, 돌쌓기, Stone, Stone Masonry, Rubble Masonry, 石積, 浆砌石, Naturstein, Bruchstein, Moellon,
            Mampostería]
        missing: ["0", "-1"]
        affixes: ["n"]
      - name: Length
        description: The length of the conduit from its start node to its end node.
        labels: {en: Conduit length, ko: 관거 길이}
        type: number
        unit: m
        range: [0.1, 2000]
        source_units:
          metric: {m: [0.5, 5000]}
          us: {ft: [1.5, 16000]}
        missing: ["0", "-1"]
        affixes: [L]
        from_geometry: length
      - name: InitialFlow
        description: The flow in the conduit when a simulation starts, such as its base or dry-weather flow.
        labels: {en: Initial flow, ko: 초기 유량}
        type: number
        unit: m^3/s
        range: [0, 50]
        source_units:
          metric: {m^3/s: [0, 5], L/s: [1, 5000], m^3/day: [10, 400000]}
          us: {ft^3/s: [0, 200], gallon/min: [10, 80000]}
        missing: ["-1"]
        unlike: &velocity [velocity, vel, speed, 유속, 속도, 流速, Geschwindigkeit, vitesse, velocidad, snelheid]
      - name: MaximumFlow
        description: The greatest flow that the conduit can carry.
        labels: {en: Maximum flow, ko: 최대 유량}
        type: number
        unit: m^3/s
        range: [0, 500]
        source_units:
          metric: {m^3/s: [0.002, 20], L/s: [5, 20000]}
          us: {ft^3/s: [0.1, 700], gallon/min: [100, 300000]}
        missing: ["-1"]
        unlike: *velocity
      - name: SeepageLossRate
        description: The rate at which water leaks from the conduit into the surrounding soil.
        labels: {en: Seepage loss rate, ko: 누수 속도}
        type: number
        unit: mm/h
        range: [0, 500]
        source_units:
          metric: {mm/h: [0, 500]}
          us: {inch/h: [0, 20]}
        missing: ["-1"]
      - name: FlapGate
        description: Whether the conduit has a flap gate that prevents backflow.
        labels: {en: Flap gate present, ko: 플랩 게이트 존재 여부}
        type: boolean
      - name: InletElevation
        description: The level of the conduit's invert where it starts, upstream.
        labels: {en: Upstream invert elevation, ko: 시점 관저고}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: &levels
          metric: {m: [-100, 4500]}
          us: {ft: [-330, 14800]}
        missing: &no_level ["-99", "-99.9", "-99.99", "9999", "9999.99", "999.99", "999.999"]
        missing_if_far: &zero_inland [0, 50]
        affixes: &level_affixes [EL, EL., Elev, GL, GH, FH, IL, RL, CL, TP, T.P., NAP]
      - name: OutletElevation
        description: The level of the conduit's invert at its downstream end.
        labels: {en: Downstream invert elevation, ko: 종점 관저고}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: Width
        description: The inner width or span of a box or other section that is not circular.
        labels: {en: Conduit width, ko: 관거 폭}
        type: number
        unit: m
        range: [0.1, 20]
        source_units:
          metric: {mm: [100, 20000], m: [0.1, 12], cm: [10, 99]}
          us: {inch: [3, 99], ft: [0.5, 24]}
        sizes: *pipe_sizes
        missing: *no_size
        affixes: *size_affixes
        size_part: width
      - name: Barrels
        description: The number of identical barrels or cells that run side by side.
        labels: {en: Number of barrels, ko: 관거 련수}
        type: integer
        range: [1, 12]
        missing: ["0", "-1"]
        affixes: [련, 연, 連, 열, EA, "@"]
        size_part: count
      - name: LinkType
        description: What kind of link the row is, in the table's own words, such as pipe, force main, pump, weir or orifice.
        labels: {en: Link type, ko: 링크 종류}
        type: string
      - name: InletOffset
        description: How far the conduit starts above the bottom of its upstream manhole.
        labels: {en: Inlet offset, ko: 시점 오프셋}
        type: number
        unit: m
        range: [0, 40]
        source_units: &heights
          metric: {m: [0, 20]}
          us: {ft: [0, 65]}
        missing: ["-1"]
      - name: OutletOffset
        description: How far the conduit ends above the bottom of its downstream manhole.
        labels: {en: Outlet offset, ko: 종점 오프셋}
        type: number
        unit: m
        range: [0, 40]
        source_units: *heights
        missing: ["-1"]
      - name: InletGroundElevation
        description: The level of the ground or of the manhole's rim where the conduit starts, upstream.
        labels: {en: Upstream ground elevation, ko: 시점 지반고}
        type: number
        unit: m
        above: [InletElevation]
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: OutletGroundElevation
        description: The level of the ground or of the manhole's rim at the conduit's downstream end.
        labels: {en: Downstream ground elevation, ko: 종점 지반고}
        type: number
        unit: m
        above: [OutletElevation]
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: EntryLoss
        description: The coefficient of the head that is lost where water enters the conduit.
        labels: {en: Entry loss coefficient, ko: 입구 손실 계수}
        type: number
        range: [0, 100]
      - name: ExitLoss
        description: The coefficient of the head that is lost where water leaves the conduit.
        labels: {en: Exit loss coefficient, ko: 출구 손실 계수}
        type: number
        range: [0, 100]
      - name: SideSlope
        description: The run of a trapezoidal channel's bank for each unit of its rise.
        labels: {en: Side slope, ko: 측면 경사}
        type: number
        range: [0, 50]
  - name: Junction
    description: A manhole or other node of a sewer network at which conduits meet.
    labels: {en: Junction, ko: 맨홀}
    attributes:
      - name: Name
        description: The manhole's or node's own identifier, unique in the network.
        labels: {en: Junction name, ko: 맨홀 이름}
        type: identifier
        missing: *no_id
      - name: InvertElevation
        description: The level of the bottom of the manhole.
        labels: {en: Manhole invert elevation, ko: 맨홀 바닥 표고}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: RimElevation
        description: The level of the manhole's rim or cover, or of the ground at the manhole.
        labels: {en: Manhole rim elevation, ko: 맨홀 지반고}
        type: number
        unit: m
        above: [InvertElevation]
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: MaxDepth
        description: The depth of the manhole from its rim to its bottom.
        labels: {en: Manhole depth, ko: 맨홀 깊이}
        type: number
        unit: m
        range: [0.2, 40]
        source_units:
          metric: {m: [0.3, 30], cm: [60, 700], mm: [700, 15000]}
          us: {ft: [1.5, 60], inch: [24, 300]}
        missing: ["0", "-1"]
        affixes: [H]
      - name: InitialDepth
        description: The depth of water in the manhole when a simulation starts.
        labels: {en: Initial water depth, ko: 초기 수심}
        type: number
        unit: m
        range: [0, 20]
        source_units:
          metric: {m: [0, 20]}
          us: {ft: [0, 65]}
      - name: SurchargeDepth
        description: The head above the rim that the manhole withstands before it floods.
        labels: {en: Surcharge depth, ko: 과부하 수심}
        type: number
        unit: m
        range: [0, 100]
        source_units:
          metric: {m: [0, 100]}
          us: {ft: [0, 330]}
        missing: ["-1"]
      - name: PondedArea
        description: The area over which flood water ponds above the manhole.
        labels: {en: Ponded area, ko: 담수 면적}
        type: number
        unit: m^2
        range: [0, 100000]
        source_units:
          metric: {m^2: [0, 100000]}
          us: {ft^2: [0, 1000000]}
        missing: ["-1"]
      - name: X
        description: The manhole's easting or longitude, in the table's own coordinate system.
        labels: {en: X coordinate, ko: X 좌표}
        type: number
        from_geometry: x
      - name: "Y"
        description: The manhole's northing or latitude, in the table's own coordinate system.
        labels: {en: Y coordinate, ko: Y 좌표}
        type: number
        from_geometry: "y"
      - name: NodeType
        description: What kind of node the row is, in the table's own words, such as manhole, outfall or storage tank.
        labels: {en: Node type, ko: 노드 종류}
        type: string
  - name: Outfall
    description: A point where a sewer network discharges into a river, a lake or the sea.
    labels: {en: Outfall, ko: 토구}
    rare: true
    attributes:
      - name: Name
        description: The outfall's own identifier.
        labels: {en: Outfall name, ko: 토구 이름}
        type: identifier
        missing: *no_id
      - name: InvertElevation
        description: The level of the bottom of the outfall.
        labels: {en: Outfall invert elevation, ko: 토구 바닥 표고}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: Stage
        description: The level of the receiving water at the outfall.
        labels: {en: Tailwater elevation, ko: 방류 수위}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: FlapGate
        description: Whether the outfall has a flap gate that prevents backflow.
        labels: {en: Flap gate present, ko: 플랩 게이트 존재 여부}
        type: boolean
      - name: X
        description: The outfall's easting or longitude, in the table's own coordinate system.
        labels: {en: X coordinate, ko: X 좌표}
        type: number
        from_geometry: x
      - name: "Y"
        description: The outfall's northing or latitude, in the table's own coordinate system.
        labels: {en: Y coordinate, ko: Y 좌표}
        type: number
        from_geometry: "y"
  - name: Storage
    description: A tank, pond, basin or wet well that holds water.
    labels: {en: Storage, ko: 저류조}
    rare: true
    attributes:
      - name: Name
        description: The storage unit's own identifier.
        labels: {en: Storage name, ko: 저류조 이름}
        type: identifier
        missing: *no_id
      - name: InvertElevation
        description: The level of the bottom of the tank or pond.
        labels: {en: Storage invert elevation, ko: 저류조 바닥 표고}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: RimElevation
        description: The level at which the tank or pond is full and spills.
        labels: {en: Storage top elevation, ko: 저류조 상단 표고}
        type: number
        unit: m
        above: [InvertElevation]
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: MaxDepth
        description: The depth of the tank or pond when it is full.
        labels: {en: Storage depth, ko: 저류조 깊이}
        type: number
        unit: m
        range: [0.2, 60]
        source_units:
          metric: {m: [0.3, 30]}
          us: {ft: [1, 100]}
        missing: ["0", "-1"]
      - name: InitialDepth
        description: The depth of water in the tank or pond when a simulation starts.
        labels: {en: Initial water depth, ko: 초기 수심}
        type: number
        unit: m
        range: [0, 40]
        source_units: *heights
        missing: ["-1"]
      - name: SurfaceArea
        description: The area of the water's surface in the tank or pond.
        labels: {en: Storage surface area, ko: 저류조 수면적}
        type: number
        unit: m^2
        range: [0.5, 10000000]
        source_units:
          metric: {m^2: [1, 10000000]}
          us: {ft^2: [10, 100000000]}
        missing: ["0", "-1"]
      - name: Volume
        description: The volume of water that the tank or pond holds when it is full.
        labels: {en: Storage volume, ko: 저류 용량}
        type: number
        unit: m^3
        range: [0.5, 100000000]
        source_units:
          metric: {m^3: [1, 100000000]}
          us: {ft^3: [30, 1000000000]}
        missing: ["0", "-1"]
      - name: AreaCoefficient
        description: In area = coefficient × depth ^ exponent + SurfaceArea, the coefficient, in the table's own units.
        labels: {en: Area coefficient, ko: 면적 계수}
        type: number
        range: [0, 100000000]
      - name: AreaExponent
        description: In area = coefficient × depth ^ exponent + SurfaceArea, the exponent.
        labels: {en: Area exponent, ko: 면적 지수}
        type: number
        range: [-2, 10]
      - name: Curve
        description: Pairs of a depth and the surface area at that depth.
        labels: {en: Storage curve, ko: 수심 면적 곡선}
        type: string
      - name: X
        description: The storage unit's easting or longitude, in the table's own coordinate system.
        labels: {en: X coordinate, ko: X 좌표}
        type: number
        from_geometry: x
      - name: "Y"
        description: The storage unit's northing or latitude, in the table's own coordinate system.
        labels: {en: Y coordinate, ko: Y 좌표}
        type: number
        from_geometry: "y"
  - name: Pump
    description: A pump or pumping station that lifts water from one node to another.
    labels: {en: Pump, ko: 펌프}
    rare: true
    attributes:
      - name: Name
        description: The pump's own identifier.
        labels: {en: Pump name, ko: 펌프 이름}
        type: identifier
        missing: *no_id
      - name: FromNode
        description: The identifier of the node that the pump takes water from.
        labels: {en: Pump start node, ko: 펌프 시작노드}
        type: identifier
        missing: *no_id
      - name: ToNode
        description: The identifier of the node that the pump passes water to.
        labels: {en: Pump end node, ko: 펌프 종점노드}
        type: identifier
        missing: *no_id
      - name: Capacity
        description: The flow that the pump delivers.
        labels: {en: Pump capacity, ko: 펌프 토출량}
        type: number
        unit: m^3/s
        range: [0.0001, 500]
        source_units:
          metric: {m^3/s: [0.001, 5], L/s: [5, 20000], m^3/min: [0.1, 3000], m^3/h: [5, 50000]}
          us: {ft^3/s: [0.05, 200], gallon/min: [30, 300000]}
        missing: ["0", "-1"]
      - name: StartupDepth
        description: The depth of water in the wet well at which the pump starts.
        labels: {en: Pump startup depth, ko: 펌프 기동 수심}
        type: number
        unit: m
        range: [0, 40]
        source_units: *heights
        missing: ["-1"]
      - name: ShutoffDepth
        description: The depth of water in the wet well at which the pump stops.
        labels: {en: Pump shutoff depth, ko: 펌프 정지 수심}
        type: number
        unit: m
        range: [0, 40]
        source_units: *heights
        missing: ["-1"]
      - name: Curve
        description: Pairs of a head, depth or volume and the pump's flow there.
        labels: {en: Pump curve, ko: 펌프 성능 곡선}
        type: string
  - name: Weir
    description: A wall over whose crest water spills from one node to another, as in a combined sewer overflow.
    labels: {en: Weir, ko: 위어}
    rare: true
    attributes:
      - name: Name
        description: The weir's own identifier.
        labels: {en: Weir name, ko: 위어 이름}
        type: identifier
        missing: *no_id
      - name: FromNode
        description: The identifier of the node that the weir takes water from.
        labels: {en: Weir start node, ko: 위어 시작노드}
        type: identifier
        missing: *no_id
      - name: ToNode
        description: The identifier of the node that the weir passes water to.
        labels: {en: Weir end node, ko: 위어 종점노드}
        type: identifier
        missing: *no_id
      - name: WeirType
        description: How the weir is built, such as transverse, side-flow or V-notch.
        labels: {en: Weir type, ko: 위어 형식}
        type: string
      - name: CrestElevation
        description: The level of the weir's crest.
        labels: {en: Weir crest elevation, ko: 위어 마루 표고}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: CrestHeight
        description: How far the weir's crest lies above the bottom of its upstream node.
        labels: {en: Weir crest height, ko: 위어 마루 높이}
        type: number
        unit: m
        range: [0, 40]
        source_units: *heights
        missing: ["-1"]
      - name: Width
        description: The length of the crest that water spills over.
        labels: {en: Weir crest length, ko: 위어 폭}
        type: number
        unit: m
        range: [0.01, 200]
        source_units:
          metric: {m: [0.02, 30], mm: [50, 20000]}
          us: {ft: [0.1, 100], inch: [2, 99]}
        missing: ["0", "-1"]
      - name: Height
        description: The height of the opening above the weir's crest.
        labels: {en: Weir opening height, ko: 위어 개구부 높이}
        type: number
        unit: m
        range: [0.01, 30]
        source_units:
          metric: {m: [0.02, 30], mm: [50, 20000]}
          us: {ft: [0.1, 100], inch: [2, 99]}
        missing: ["0", "-1"]
      - name: DischargeCoefficient
        description: The weir's discharge coefficient, as the table gives it.
        labels: {en: Discharge coefficient, ko: 유량 계수}
        type: number
        range: [0.1, 5]
        missing: ["0", "-1"]
      - name: FlapGate
        description: Whether the weir has a flap gate that prevents backflow.
        labels: {en: Flap gate present, ko: 플랩 게이트 존재 여부}
        type: boolean
  - name: Orifice
    description: An opening, sluice or throttle that limits the flow from one node to another.
    labels: {en: Orifice, ko: 오리피스}
    rare: true
    attributes:
      - name: Name
        description: The orifice's own identifier.
        labels: {en: Orifice name, ko: 오리피스 이름}
        type: identifier
        missing: *no_id
      - name: FromNode
        description: The identifier of the node that the orifice takes water from.
        labels: {en: Orifice start node, ko: 오리피스 시작노드}
        type: identifier
        missing: *no_id
      - name: ToNode
        description: The identifier of the node that the orifice passes water to.
        labels: {en: Orifice end node, ko: 오리피스 종점노드}
        type: identifier
        missing: *no_id
      - name: OrificeType
        description: Whether the opening is in the side or in the bottom of its node.
        labels: {en: Orifice type, ko: 오리피스 형식}
        type: string
      - name: Shape
        description: The shape of the opening, circular or rectangular.
        labels: {en: Orifice shape, ko: 오리피스 모양}
        type: enum
        values: [CIRCULAR, RECT_CLOSED]
        codes: {CIRCULAR: *circular, RECT_CLOSED: *rectangular}
      - name: Diameter
        description: The diameter or height of the opening.
        labels: {en: Orifice diameter, ko: 오리피스 지름}
        type: number
        unit: m
        range: [0.01, 10]
        source_units:
          metric: {m: [0.02, 30], mm: [50, 20000]}
          us: {ft: [0.1, 100], inch: [2, 99]}
        missing: ["0", "-1"]
      - name: Width
        description: The width of a rectangular opening.
        labels: {en: Orifice width, ko: 오리피스 폭}
        type: number
        unit: m
        range: [0.01, 30]
        source_units:
          metric: {m: [0.02, 30], mm: [50, 20000]}
          us: {ft: [0.1, 100], inch: [2, 99]}
        missing: ["0", "-1"]
      - name: InletElevation
        description: The level of the bottom of the opening.
        labels: {en: Orifice invert elevation, ko: 오리피스 바닥 표고}
        type: number
        unit: m
        range: [-100, 4500]
        source_units: *levels
        missing: *no_level
        missing_if_far: *zero_inland
        affixes: *level_affixes
      - name: InletOffset
        description: How far the opening lies above the bottom of its upstream node.
        labels: {en: Orifice offset, ko: 오리피스 오프셋}
        type: number
        unit: m
        range: [0, 40]
        source_units: *heights
        missing: ["-1"]
      - name: DischargeCoefficient
        description: The orifice's discharge coefficient.
        labels: {en: Discharge coefficient, ko: 유량 계수}
        type: number
        range: [0.01, 2]
        missing: ["0", "-1"]
      - name: FlapGate
        description: Whether the orifice has a flap gate that prevents backflow.
        labels: {en: Flap gate present, ko: 플랩 게이트 존재 여부}
        type: boolean
  - name: Subcatchment
    description: An area of land whose rain runs off to one node of a sewer network.
    labels: {en: Subcatchment, ko: 소유역}
    rare: true
    attributes:
      - name: Name
        description: The subcatchment's own identifier.
        labels: {en: Subcatchment name, ko: 소유역 이름}
        type: identifier
        missing: *no_id
      - name: Outlet
        description: The identifier of the node, or of another subcatchment, that takes its runoff.
        labels: {en: Subcatchment outlet, ko: 소유역 유출 노드}
        type: identifier
        missing: *no_id
      - name: Area
        description: The area of the subcatchment.
        labels: {en: Subcatchment area, ko: 소유역 면적}
        type: number
        unit: m^2
        range: [0.1, 1000000000]
        source_units:
          metric: {ha: [0.002, 100], m^2: [100, 100000000]}
          us: {acre: [0.005, 250], ft^2: [1000, 1000000000]}
        missing: ["-1"]
      - name: Imperviousness
        description: The share of the subcatchment that is paved or roofed.
        labels: {en: Percent impervious, ko: 불투수율}
        type: number
        unit: percent
        range: [0, 100]
        missing: ["-1"]
      - name: Width
        description: The width of the overland flow, which is the area over the length of the flow path.
        labels: {en: Subcatchment width, ko: 유역 폭}
        type: number
        unit: m
        range: [0.01, 100000]
        source_units:
          metric: {m: [1, 20000]}
          us: {ft: [3, 65000]}
        missing: ["0", "-1"]
      - name: Slope
        description: The mean slope of the subcatchment's surface.
        labels: {en: Subcatchment slope, ko: 유역 경사}
        type: number
        unit: percent
        range: [0, 500]
        missing: ["-1"]
      - name: ImperviousRoughness
        description: Manning's n for overland flow on the paved part.
        labels: {en: Impervious roughness, ko: 불투수 지역 조도계수}
        type: number
        range: [0, 1]
        missing: ["-1"]
      - name: PerviousRoughness
        description: Manning's n for overland flow on the unpaved part.
        labels: {en: Pervious roughness, ko: 투수 지역 조도계수}
        type: number
        range: [0, 1]
        missing: ["-1"]
      - name: ImperviousStorage
        description: The depth of rain that hollows hold on the paved part.
        labels: {en: Impervious depression storage, ko: 불투수 지역 요면 저류량}
        type: number
        unit: mm
        range: [0, 100]
        source_units:
          metric: {mm: [0, 100]}
          us: {inch: [0, 1]}
      - name: PerviousStorage
        description: The depth of rain that hollows hold on the unpaved part.
        labels: {en: Pervious depression storage, ko: 투수 지역 요면 저류량}
        type: number
        unit: mm
        range: [0, 100]
        source_units:
          metric: {mm: [0, 100]}
          us: {inch: [0, 1]}
      - name: MaxInfiltration
        description: The rate at which dry soil takes in water, in Horton's equation.
        labels: {en: Maximum infiltration rate, ko: 초기 침투율}
        type: number
        unit: mm/h
        range: [0, 1000]
        source_units:
          metric: {mm/h: [0, 1000]}
          us: {inch/h: [0, 20]}
      - name: MinInfiltration
        description: The rate at which saturated soil takes in water, in Horton's equation.
        labels: {en: Minimum infiltration rate, ko: 종기 침투율}
        type: number
        unit: mm/h
        range: [0, 1000]
        source_units:
          metric: {mm/h: [0, 1000]}
          us: {inch/h: [0, 20]}
      - name: InfiltrationDecay
        description: The decay constant of Horton's equation, per hour.
        labels: {en: Infiltration decay constant, ko: 침투 감쇠 계수}
        type: number
        range: [0, 100]
