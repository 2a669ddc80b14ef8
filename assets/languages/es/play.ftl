### Spanish: the log, refusals, previews, looking, and what a screen reader is told.

look-room = Sala {$name}
look-equipped = {$item} (en uso)
look-holds-for-more = «{$name}» dura {$turns} { $turns ->
        [one] turno
       *[other] turnos
    } más.
you-the-class = Tú ({$class}).
look-health-power-defense = Salud {$hp} de {$most}, fuerza {$power}, defensa {$defense}
it-intends = {$Intent}.
look-no-line-can = Hasta que ataque, es inmune a empujones y trabas de las líneas.
look-no-line-can-move = Durante {$turns}, es inmune a los empujones de las líneas.
look-no-line-can-hinder = Durante {$turns}, es inmune a las trabas de las líneas.
look-carries = Lleva {$item}.
look-walk-into-talk = Camina hacia su casilla para hablar.
look-has-your = Tiene tu{$name-s} {$name}.
look-costs = Cuesta {$price}.
look-remains = Restos {$name-del}.
look-fire-more-sets = Fuego, {$turns} { $turns ->
        [one] turno
       *[other] turnos
    } más: hace arder a quien esté dentro.
marked-for-next-turn = Marca {$who-del}: su ataque cae aquí el próximo turno.
marked-for-later = Marca {$who-del}: su ataque cae aquí después del próximo turno.
look-line-lies-buried = La línea {$number} seguirá enterrada aquí {$turns} { $turns ->
        [one] turno
       *[other] turnos
    } más.
look-has-label-come = Tiene un rótulo. Acércate para leerlo.
look-fades-in = Se desvanece en {$turns}.
look-move = Esta jugada: {$outcome}
look-on = {$topmost}, sobre {$ground-some}
look-what-you-need = Lo que necesitas se quedó en el piso {$depth}. Ese piso vuelve a empezar, y pierdes todo lo ganado desde entonces.
look-floor-begins-again = Este piso vuelve a empezar, y pierdes todo lo ganado en él.
look-your-wounds-stay = {$again} Conservas tus heridas, y te cuesta 1/{$escape_share} de tu salud máxima, aunque nunca el último punto.
look-way-out-wins = La salida: con ella ganas la partida.
look-way-down-next = La bajada al siguiente piso.
look-boulder-holds-plate = Roca: mantiene hundida una placa. Camina contra ella para empujarla.
look-gate-something-on = Reja: algo de este piso la abre.
look-shops-pedestal = El pedestal de una tienda.
look-crack-runs-round = Una grieta rodea estas piedras. Camina contra ella.
look-stairs = Escalera. {$end}
look-take-win = {$goal}: recoge esto para ganar.
look-edge-leads-another = Un borde que lleva a otra sala.
look-blank-sign = Un letrero en blanco.
look-sign = Un letrero: «{$words}»

labels-more = más
labels-plainer-way = El camino más sencillo.
labels-risk-for-prize = Un riesgo, con premio.
labels-they-asleep-but = Duermen, pero esta puerta tiene campana.
labels-their-back-door = Su puerta trasera. Duermen, y no tiene campana.
labels-way-round-them = Un rodeo que los evita y lleva a su puerta trasera. Sus pinchos hacen {$spike_damage} de daño.
labels-way-round-back = El rodeo, de vuelta a la bifurcación.
labels-plate-opens-short = Una placa que abre el atajo de vuelta a la cámara acorazada.
labels-cold-air-comes = Entra aire frío por el muro.
labels-with-extra-word = , {$starred} con una palabra extra
labels-beware-these-far = Cuidado: son mucho más fuertes que los de su especie.
labels-health-in-all = {$Foes}{$stars}: {$health} de salud en total.
labels-plate-there-brings = Allí, una placa hace aparecer {$called}.
labels-no-foe-there = Allí no hay enemigos.
labels-you-hear = Oyes a {$others}.
labels-words = Palabras: {$words}.
labels-holds = Contiene {$things}.

# The game gives each news-… and harm-… its capital, so that “tú” can be left out.
news-says = {$Who-the}: «{$words}»
news-you-pick-up = Recoges {$item-the}{$count} ({$slot}).
news-you-drop = Sueltas {$item-the}.
news-you-equip = Te equipas con {$item-the}.
news-you-put-away = Guardas {$item-the}.
news-your-pack-full = Tu bolsa está llena, así que dejas aquí {$item-the}.
news-you-leave-on = Dejas {$item-the} en su piso.
news-no-way-on = No hay por dónde seguir sin lo que había en el piso {$depth}. Puedes escapar y empezar de nuevo ese piso.
news-no-way-on-left = No hay por dónde seguir. Puedes escapar y empezar de nuevo este piso.
news-floor-written-again = El piso se reescribe. Lo empiezas con {$hp} de salud.
news-your-page-now = Tu página tiene ahora {$lines}.
news-you-hone-line = Pules la línea {$line}.
news-you-hone = Pules {$item-the}.
news-you-receive = Recibes {$stack}.
news-you-give = Entregas {$price}.
news-your-pack-put = Te guardan la bolsa y te prestan otra.
news-you-have-your = Recuperas tu bolsa.
news-you-gain-ink = Ganas {$gained} de tinta.
news-your-wands-charged = Tus varitas se recargan.
news-plan-place-draws = El plano de este lugar se dibuja solo.
news-you-reach-level = Alcanzas el nivel {$level}.
news-perk = Ganas el don «{$perk}».
news-there-no-room = Aquí no hay sitio para {$who-the}.
news-you-leave-behind = Dejas atrás {$who-al}.
news-you-shoulder-aside = Apartas {$who-al} con el hombro.
news-you-enter = Entras en «{$room}».
news-you-descend = Bajas a «{$floor}».
news-won = {$words} ¡Has ganado!
news-lost = {$words} Has perdido.
news-answered = Tú: «{$words}»
news-bell-on-door = La campana de la puerta suena y despierta a la sala.
news-you-read = Lees «{$title}»: {$page}
news-costs-you-health = Te cuesta {$damage} de salud.
news-you-die-killed = Mueres. Causa: {$killer}.
news-falls = {$who-subj}cae{$who-n} al abismo.
news-dies = {$who-subj}muere{$who-n}.
news-pushed = {$who-subj}recibe{$who-n} un empujón.
news-pulled = {$who-subj}recibe{$who-n} un tirón.
news-you-change-places = Cambias de sitio.
news-uses = {$who-subj}usa{$who-n} {$item-the}.
news-throws = {$who-subj}lanza{$who-n} {$item-the}.
news-ability = {$who-subj}{ $who-n ->
        [s] usas «{$ability}»
        [n] usan «{$ability}»
       *[other] {$ability-third}
    }.
news-bursts = {$who-subj}estalla{$who-n}.
news-prepares = {$who-subj}{$who-se} prepara{$who-n} para {$ability}.
news-lent-for-good = Desde ahora, {$who-subj}{$rule}.
news-lent = Durante {$turns}, {$who-subj}{$rule}.
news-cut = Cortas «{$word}» {$who-del}.
news-wrote-on-self = Escribes «{$word}» en ti.
news-wrote = Escribes «{$word}» en {$who-the}.
news-bound-and-lost = Ligas «{$word}» a la línea {$line} y pierdes «{$lost}».
news-bound = Ligas «{$word}» a la línea {$line}.
news-you-erase = Borras «{$word}».
news-you-take-into = Devuelves «{$word}» a tu mano.
news-lines-change-places = Las líneas {$one} y {$other} se intercambian.
news-you-mute-line = Silencias la línea {$line}.
news-line-can-fire = La línea {$line} puede volver a activarse.
news-line-waits-in = La línea {$line} espera bajo tierra.
news-line-echoes = La línea {$line} resuena: «{$words}»{$sum}.
news-line-fires = La línea {$line} se activa: «{$words}»{$sum}.
news-turns-on-you = {$who-subj}se vuelve{$who-n} contra ti.
news-follows = {$who-subj}te sigue{$who-n}.
news-stands-aside = {$who-subj}se hace{$who-n} a un lado.
news-interrupted = { $who-gender ->
        [you] Te interrumpen
       *[other] {$Who-the} se ve{$who-n} interrumpid{$who-o}
    }.
news-item-heals = {$Item-the} te cura{$item-n} {$amount} de salud.
news-heals = {$who-subj}recupera{$who-n} {$amount} de salud.
news-condition-for-good = { $who-gender ->
        [you] {$Condition-you}
       *[other] {$Who-the} está{$who-n} {$condition}
    }.
news-condition = { $who-gender ->
        [you] {$Condition-you}
       *[other] {$Who-the} queda{$who-n} {$condition}
    } durante {$turns}.
news-wakes = {$who-subj}despierta{$who-n}.
news-condition-ends = { $who-gender ->
        [you] Ya no {$condition-you}
       *[other] {$Who-the} ya no está{$who-n} {$condition}
    }.
news-immune = {$who-subj}no puede{$who-n} {$condition-inf}.
news-unmoved-so-soon = {$who-subj}no {$who-se} mueve{$who-n}: es pronto para que otra línea lo consiga.
news-unmoved = {$who-subj}no {$who-se} mueve{$who-n}.
news-dazed = { $who-gender ->
        [you] Te aturdes
       *[other] {$Who-the} queda{$who-n} aturdid{$who-o}
    }.
news-recovers = {$who-subj}{$who-se} recupera{$who-n} y sale{$who-n} de {$who-su} confusión.
news-steals = {$who-subj}te roba{$who-n} {$item-the}.
news-splits-off = Se desprende{$who-n} {$who-a}.
news-appears = Aparece{$who-n} {$who-a}.
news-rises = En su lugar se alza{$who-n} {$who-a}.
harm-hits = {$source-subj}{$whom-lo}golpea{$source-n}{$whom-post}
harm-hurts = {$source-subj}{$whom-lo}hiere{$source-n}{$whom-post}
harm-burns = {$source-subj}{$whom-lo}quema{$source-n}{$whom-post}
source-words = tus palabras
    .gender = fpl
    .article = none
harm-thorns = Las espinas {$whom-lo}pinchan{$whom-post}
source-thorns = espinas
    .gender = fpl
harm-spikes = Los pinchos {$whom-lo}atraviesan{$whom-post}
harm-lightning = El rayo {$whom-lo}alcanza{$whom-post}
harm-element = {$Element-the} {$whom-lo}alcanza{$whom-post}
harm-drowning = El agua profunda {$whom-lo}ahoga{$whom-post}
source-impact = impacto
    .gender = m
reason-defense = fuerza {$power} − defensa {$defense}
reason-unaware = ×{$factor} por sorpresa
reason-frozen = ×2 por congelación
reason-lunge = ×2 por estocada
reason-wet = ×2 por el agua
reason-dampened = la mitad por el agua
reason-weakness = ×2 por debilidad
reason-resisted = resistencia
reason-shielded = escudo
harm-done = {$Deed}: {$damage} de daño{$working}.
harm-none = {$Deed}, pero no hace{$source-n} daño{$working}.
news-firedamp-explodes = ¡El grisú estalla!
news-gate-opens = Se abre una reja.
news-you-hear-gate = Oyes abrirse una reja.
news-door-gives-way = Una puerta cede.
news-gate-falls-shut = Una reja se cierra de golpe.
news-door-locks-itself = Una puerta se cierra sola con llave.
news-way-on-opens = Se abre un camino.
news-ground-turns = El suelo se convierte en {$terrain-some}.
news-boulder-sinks-makes = La roca se hunde y forma un paso.
news-fire-catches = El fuego prende.
news-fire-goes-out = El fuego se apaga.
news-water-freezes = El agua se congela.
news-water-rises = El agua sube.
news-ice-melts = El hielo se derrite.
news-lava-hardens = La lava se endurece.
news-lightning-runs-through = El rayo corre por el agua.
news-plate-sinks = La placa se hunde.
news-plate-rises = La placa sube.
news-springs = Salta{$terrain-n} {$terrain-the}.
news-you-unlock-door = Abres la puerta con la llave.
news-lamp-spills-burning = La lámpara derrama aceite ardiendo.
news-pedestals-crumble = Los pedestales se desmoronan.
news-swallowed = {$Item-the} se pierde{$item-n}.
killer-own-item = tu{$item-s} propi{$item-o} {$item}
killer-own-element = {$element-the} de tu propia línea
killer-own-line = tu propia línea
killer-explosion = una explosión
killer-fall = una caída
killer-own-doing = tu propia mano
news-your-own-line = tu propia línea {$line}, «{$word}»
news-through-water = {$killer}, a través del agua

deed-ground = el suelo a {$steps} al {$way}
    .al = el suelo a {$steps} al {$way}
    .del = del suelo a {$steps} al {$way}
deed-strike = golpear {$whom-al} que tenías al {$way}
deed-step = dar un paso al {$way}
deed-wait = esperar
deed-get = recoger {$item-the}
deed-use = usar {$item-the}
deed-use-on = usar {$item-the} sobre {$whom}
deed-throw = lanzar {$item-the} contra {$whom}
deed-drop = soltar {$item-the}
deed-take-off = quitarte {$item-the}
deed-cut = cortar «{$word}» {$whom-del}
deed-write = escribir «{$word}» en {$whom}
deed-bind = ligar «{$word}» a la línea {$line}
deed-erase = borrar «{$word}»
deed-unbind = borrar una palabra de la línea {$line}
deed-shift = mover una palabra de la línea {$line}
deed-swap = intercambiar las líneas {$one} y {$other}
deed-unmute = reactivar la línea {$line}
deed-mute = silenciar la línea {$line}
deed-learn = elegir «{$perk}»
deed-descend = bajar la escalera
deed-answer = responder «{$words}»
deed-escape = escapar
way-out-no-earlier-turn = No se pudo buscar una salida en ningún turno anterior.
way-out-no-way-out = No se halló ninguna salida al retroceder {$turns}. Eso no prueba que no la hubiera.
way-out-on-your-last = En tu último turno
turns-ago = Hace { $turns ->
        [1] un turno
        [2] dos turnos
        [3] tres turnos
        [4] cuatro turnos
        [5] cinco turnos
        [6] seis turnos
        [7] siete turnos
        [8] ocho turnos
        [9] nueve turnos
        [10] diez turnos
       *[other] {$turns} turnos
    }
way-out = {$when}, {$deed} te habría salvado.
way-out-with-more = {$when}, {$deed} te habría salvado, con {$more} { $more ->
        [one] jugada acertada
       *[other] jugadas acertadas
    } después.
way-out-you-get-away = Escapas
way-out-you-get-out = Te pones a salvo
way-out-dies-first-you = {$Who-the} muere{$who-n} antes, y tú sobrevives
way-out-enemies-die-first = {$all} enemigos mueren antes, y tú sobrevives
way-out-but-rests-on = Pero eso depende de la suerte, o de algo que no podías saber.
way-out-ending = {$why}, con {$health} de salud.

intent-another = otro
    .article = none
intent-ability = va{$who-n} a {$ability}
intent-harmful-ability = va{$who-n} a {$ability}: {$harm}
intent-hit-you = te quitará{$who-n} {$harm}
intent-die = morirá{$who-n}
intent-hit = golpeará{$who-n} {$other-al}
intent-wind-up = se dispondrá{$who-n} a {$ability}
intent-go-for = va{$who-n} hacia {$other-the}
intent-come = viene{$who-n} hacia ti
intent-follow = te sigue{$who-n}
intent-retreat = retrocederá{$who-n}
intent-later = va{$who-n} a {$ability} en dos turnos
intent-stagger = dará{$who-n} tumbos al azar
intent-recover = se repondrá{$who-n} en un turno
intent-wake = despierta{$who-n} en {$turns}
intent-helpless = está{$who-n} {$condition}
intent-lurk = espera{$who-n} compañía
intent-lag = perderá{$who-n} este turno
intent-after-the-others = actúa{$who-n} después
intent-wait = espera{$who-n}
previews-has-no-blow = no tiene golpe propio
previews-hits-for = hace {$blow_damage} por golpe
exchange = {$Its_side}, y {$your_side}.
previews-your-blow-kills = tu golpe es mortal
previews-your-blow-does = tu golpe hace {$damage}{$sum}
previews-too-hard-for = resiste tus golpes
previews-too-hard-for-plain = resiste un golpe simple
previews-dies-in = muere de {$blows}
previews-takes-plain-kill = muere de {$blows} { $blows ->
        [one] golpe simple
       *[other] golpes simples
    }
outcome-health = con {$health} de salud
outcome-kills = {$who-lo}mata{$who-post}
outcome-leaves = {$who-lo}deja{$who-post} {$state}
previews-chance-may-change = El azar puede cambiarlo.
previews-reaches-out-sight = Llega más allá de lo que ves.

ui-hurts-nobody-you = No daña a nadie que veas.

refusal-pack-has-no = Este paquete no tiene palabras.
refusal-you-have-no = No te queda tinta.
refusal-nobody-stands-there = Ahí no hay nadie.
refusal-no-word-left = {$Who-the} ya no tiene{$who-n} palabras que cortar.
refusal-no-such-word = {$Who-the} no tiene{$who-n} la palabra {$letter}.
refusal-you-carry-words = Ya llevas {$carried_words} { $carried_words ->
        [one] palabra
       *[other] palabras
    }. Liga o borra una primero.
refusal-you-carry-no = No llevas la palabra {$letter}.
refusal-cannot-be-written = «{$word}» no se puede escribir en una criatura. Lígala a una línea.
refusal-quality-so-written = «{$word}» es una cualidad: se escribe, no se liga.
refusal-does-nothing-for = «{$word}» no te sirve de nada. Escríbela en un monstruo.
refusal-would-change-nothing = Eso no cambiaría nada.
refusal-hinders-or-moves = «{$word}» estorba o mueve, así que solo se puede escribir en un enemigo.
refusal-name-two-different = Indica dos líneas distintas.
refusal-your-page-has = Tu página solo tiene {$lines}.
refusal-line-has-already = Esa línea ya tiene «{$word}».
refusal-line-has-no = Esa línea no tiene la palabra {$letter}.
refusal-hone-nothing-here = Aquí {$item-the} no pule{$item-n} nada. Prueba a usarl{$item-o}.
refusal-hone-nothing = {$Item-the} no pule{$item-n} nada.
refusal-no-gear-can = {$Item-the} no {$item-es} equipo que se pueda pulir.
refusal-need-line-or = {$Item-the} necesita{$item-n} una línea o una pieza de equipo que pulir (`hone`).
refusal-can-be-honed = Eso no se puede pulir más.
refusal-nobody-moves-diagonally = Aquí nadie se mueve en diagonal.
refusal-answer-question-first = Responde primero a la pregunta.
refusal-nobody-has-asked = Nadie te ha preguntado nada.
refusal-question-has-only = Esta pregunta solo tiene {$answers}.
refusal-run-over = La partida ha terminado.
refusal-door-locked-its = La puerta está cerrada. Su llave está en este piso.
refusal-blocked = Hay {$ground-a} en medio.
refusal-you-can-only = {$Condition-you} y solo puedes esperar.
refusal-you-too-afraid = Tienes demasiado miedo para golpear.
refusal-in-way = {$Who-the} está{$who-n} en medio.
refusal-refuse-change-places = {$Who-the} se niega{$who-n} a cambiar de sitio: tu casilla hace daño.
refusal-there-still-way = Aún hay por dónde seguir.
refusal-you-not-wearing = No llevas puest{$name-o} {$name-the}.
refusal-not-on-offer = Eso no está disponible.
refusal-no-room-lies = Por ahí no hay ninguna sala.
refusal-room-beyond-walled = La sala contigua está tapiada por este lado.
refusal-there-nowhere-stand = Al otro lado no hay dónde pisar.
refusal-way-down-leads = La bajada solo lleva a {$floors}.
refusal-costs-which-you = Cuesta {$price}, y no puedes pagarlo.
refusal-boulder-has-no = La roca no tiene sitio para rodar.
refusal-there-no-stairs = Aquí no hay escalera.
refusal-there-nothing-here = Aquí no hay nada que recoger.
refusal-your-pack-full = Tu bolsa está llena.
refusal-you-have-nothing = No tienes nada en el hueco {$letter}.
refusal-need-target-take = {$Item-the} necesita{$item-n} un objetivo. Para quitártel{$item-o}, usa `remove`.
refusal-need-target = {$Item-the} necesita{$item-n} un objetivo.
refusal-take-no-target = {$Item-the} no admite{$item-n} objetivo.
refusal-you-already-at = Ya tienes la salud al máximo.
refusal-no-enemy-in = No hay enemigos a la vista a {$range} { $range ->
        [one] casilla
       *[other] casillas
    } o menos.
refusal-you-cannot-see = No ves esa casilla.
refusal-you-cannot-aim = No puedes apuntar eso hacia ti.
refusal-no-enemy-stands = Ahí no hay ningún enemigo.
refusal-wall = Eso es un muro.
refusal-there-no-room = Ahí no hay sitio.
refusal-out-its-range = Eso supera su alcance de {$range}.
refusal-would-hit-nobody = Eso no alcanzaría a nadie.
refusal-you-have-no-need = Ahora no lo necesitas.
refusal-work-by-being = {$Item-the} funciona{$item-n} con solo llevarl{$item-o}.
refusal-empty-wait-turn = {$Item-the} está{$item-n} sin carga. Espera un turno para recargar.
refusal-spent-until-next = {$Item-the} está{$item-n} sin carga hasta el próximo piso.
refusal-you-cannot-afford = No puedes permitirte perder {$name-the}.
refusal-in-view = {$Who-the} está{$who-n} a la vista.
refusal-you-spot = Divisas {$name-a}.
refusal-you-stop-because = Te detienes: has sufrido daño.
refusal-you-stop-because-not = Te detienes: no es seguro seguir.
refusal-you-spot-stairs = Divisas la escalera.
refusal-you-spot-exit = Divisas una salida.
refusal-you-stop-because-way = Te detienes: te toca elegir el camino.
refusal-you-stop-because-you = Te detienes: notas aire frío.
refusal-you-stop-at = Te detienes ante un letrero.
refusal-there-nothing-left = Aquí no queda nada por explorar.
refusal-what-left-explore = Lo que queda por explorar está tras una barrera o un peligro.
refusal-you-have-arrived = Has llegado.
refusal-you-know-no = No sabes cómo llegar.
refusal-you-know-no-way = Aún no sabes por dónde seguir.
refusal-risky-choose-blow = Es arriesgado. Elige tú el golpe o el paso.
refusal-no-enemy-in-view = No hay enemigos a la vista.
refusal-way-ends-here = El camino acaba aquí.
refusal-you-stop-at-opening = Te detienes ante una abertura.
refusal-there-something-here = Aquí hay algo.
refusal-you-have-come = Has andado en círculo.
refusal-you-stop = Te detienes.

stairs-dark-you-see = Está oscuro: ves, y te ven, a {$dark_sight} { $dark_sight ->
        [one] paso
       *[other] pasos
    } como mucho.
stairs-flooding-all-water = Se inunda: el agua avanza un paso cada { $flood_turns ->
        [one] turno
       *[other] {$flood_turns} turnos
    }.
stairs-you-hunted-after = Te dan caza: tras {$hunter_turns} { $hunter_turns ->
        [one] turno
       *[other] turnos
    }, {$name-a} sale{$name-n} de la escalera en tu busca.
stairs-with-extra-word = {$starred} con una palabra extra
stairs-you-can-leave = {$avoidable} que puedes evitar
stairs-danger = {$foes}. El más fuerte: {$strongest-a}.
stairs-more-words = {$count} más
stairs-has-extra-prize = {$twist} A cambio, tiene un premio extra.
stairs-one-room-far = Una sala es demasiado dura para su piso.
stairs-words-cut-there = Palabras que cortar allí: {$names}.
stairs-to = Hacia «{$title}». {$text}
stairs-floor = Piso {$depth}
stairs-floor-2 = Piso {$depth} de {$last}
place-in-region = {$place} ({$region})
pack-act = {$name}, acto {$act}
pack-appendix = {$name}, el Apéndice

told-offset = {$steps} al {$way}
way-here = aquí
told-health = Salud {$hp} de {$most}
told-deadly = Peligro: si esperas, mueres.
told-danger = Peligro: esperar cuesta {$harm} de salud.
told-safe-steps = Sin peligro: {$ways}.
told-keys = Las teclas {$keys} dicen cómo estás, qué hay cerca, qué cuesta cada paso y tus palabras.
told-keys-missing = Algunos controles que describen el tablero no tienen tecla. Asígnales una en Ajustes.
told-attack-about-land = Un ataque va a caer en tu casilla.
told-underfoot = Aquí: {$things}.
told-more-enemies = Y {$count} más.
told-nothing-new = Todo en calma.
told-numbers = Fuerza {$power}, defensa {$defense}, tinta {$ink}.
told-perk-waits-be = Tienes un don por elegir.
told-marked = marca de ataque
told-exit = una salida
told-crack = muro agrietado
told-many-cells = {$What}, {$count} casillas; la más cercana, {$place}.
told-nothing-near = Solo se ven muros y suelo.
told-step-deadly = mortal
told-step-safe = seguro
told-step-costs = cuesta {$harm}
told-step-out = fuera de esta sala
told-step-ground = {$alike} de {$what}, luego {$next}
told-step-open = {$alike} de {$what}
told-waiting = esperar
told-shut = Sin paso: {$ways}.
told-line = Línea {$line}: {$rule}
told-hand = En la mano: {$words}.
told-no-words = Aquí no hay palabras que cortar.

toll-fires-sets-off = Se activa {$first}, que activa {$second}.
lines-fire = Se { $count ->
        [one] activa
       *[other] activan
    } {$lines}.
toll-in-collision = {$total} en un choque
toll-in-collision-2 = {$total} ({$part} en un choque)
toll-take-die = {$Who-the} pierde{$who-n} {$total} y muere{$who-n}.
toll-take = {$Who-the} pierde{$who-n} {$total}.
toll-no-harm-from = No pierdes nada por {$source}.
toll-you-lose = Pierdes {$total} de salud por {$source}.
toll-to = {$damage} por {$source}
toll-of-several = Pierdes {$total}: {$parts}.

appendix-you-go-on = Te adentras en el Apéndice. La partida sigue ganada, acabe como acabe.

authoring-first-room = Esta es la primera sala.
authoring-last-room = Esta es la última sala.
authoring-room-has-no = Esa sala no tiene ninguna casilla libre.
authoring-you-set-down = Apareces en «{$place}».

challenge-other-rules = se hizo con otras reglas (versión {$release}), así que su puntuación no se puede comprobar
rival-won = {$name} ganó en el turno {$turn}, con una puntuación de {$score}
rival-died = {$name} murió en el piso {$depth}, en el turno {$turn}, con una puntuación de {$score}
rival-stopped = {$name} se detuvo en el piso {$depth}, en el turno {$turn}, con una puntuación de {$score}
challenge-only-fair-run = solo se puede enviar una partida limpia de la campaña entera
challenge-challenge-holds-up = un reto admite hasta {$most_commands} órdenes
challenge-name-one-line = un nombre es una línea de hasta {$longest} letras
challenge-not-all-runs = no se guardaron todas las órdenes de esta partida
challenge-over-limit-kib = supera el límite de {$most_bytes} KiB
challenge-holds-no-challenge = no contiene ningún reto
challenge-cut-short-or = está incompleto o alterado
challenge-there-no-edition = no existe la edición {$edition}
challenge-rules-do-not = las reglas no permiten su orden {$splits}
challenge-your-rival = Tu rival

killer-story = la trama
badge-earned = Insignia: {$badge}.

welcome = Te damos la bienvenida a «{$pack}». {$about}
welcome-to-practice = Esta partida es de práctica.
welcome-back = Estás de vuelta en «{$floor}». {$remark}
