### Spanish: the screens and the boxes beside the board.

ui-all = Todo
ui-back = volver
ui-your-character = Tu personaje
ui-close = cerrar
ui-nothing-found = No hay resultados.
ui-health-power-defense = Salud {$hp}, fuerza {$power}, defensa {$defense}
ui-cancel = cancelar
ui-unexplored = Sin explorar
ui-travel = viajar
ui-copy-your-result = Copiar tu resultado
ui-won = Victoria
ui-daily-run = Partida diaria
ui-read-log = Leer el registro
ui-quit = Salir
ui-try-floor-again = Reintentar este piso
ui-turn-back = Retroceder
ui-show-way-out = ver la salida
ui-try-from-there = probar desde ahí
ui-help = Ayuda
ui-history = Historial
ui-custom-levels = Otros niveles
ui-codex = Códice
ui-settings = Ajustes
ui-files = Archivos
ui-play = jugar
ui-your-goal = Tu meta: {$goal}
ui-level = Nivel {$level}

badges-earned = Ganadas
badges-try-for = Pendientes
badges-told-unearned = {$name}: pendiente.
badges-told-earned = {$name}: ganada.
order-progress = progreso
order-name = nombre
badges-badges = Insignias: {$earned} de {$all}

character-health-power-defense = Salud {$most}, fuerza {$power}, defensa {$defense}, tinta {$ink}
character-page = Página
character-go-down = bajar
sheet-level = Nivel {$level}, con {$experience} de experiencia; el siguiente, a {$next}. Puntos: {$score}.
sheet-last-level = Nivel {$level}, con {$experience} de experiencia. Puntos: {$score}.

codex-monsters = Monstruos
codex-items = Objetos
codex-words = Palabras
codex-pages = Hojas
codex-not-met-yet = Por descubrir
order-kind-and-strength = tipo y fuerza
codex-entered-here-when = Se anota aquí la primera vez que lo ves.
codex-codex-met = Códice: {$met} de {$all}
codex-leads-to = Has descubierto que lleva a: {$words}.
codex-follows-from = Has descubierto que viene de: {$words}.
codex-kind = Tipo: «{$kind}»

cursor-you-there-already = Ya estás ahí.
cursor-beside-you-step = Está a tu lado. Avanza hacia su casilla para golpear.
cursor-next-enemy = otro enemigo
cursor-write-on-whom = ¿En quién escribes «{$word}»? Puede ser en ti. Cuesta 1 de tinta.
cursor-write = escribir
cursor-use = usar
cursor-pick-target-for = Elige un objetivo para {$name-the}
cursor-throw = lanzar
cursor-throw-where = ¿Adónde lanzas {$name-the}?
cursor-throw-away = tirar
cursor-throw-away-2 = ¿Tirar {$name-the}?
cursor-not-made-for = No sirve para lanzar y no hace daño.
cursor-careful = ¡Cuidado! {$outcome}
cursor-you-see = Ves
cursor-you-remember = Recuerdas
cursor-done = listo

cutting-tap-again-cut = Toca otra vez «{$name}» para cortarla.
cutting-next-monster = otro monstruo
cutting-cut-which-word = ¿Qué palabra cortas? Cuesta 1 de tinta; tienes {$ink}.
cutting-word = «{$kind}»
cutting-turn = Este turno:{" "}
cutting-yours-use = Para tu uso:{" "}
cutting-on-your-page = En tu página:{" "}

daily-today = {$day} de {$month}: {$class}, edición {$edition}.
daily-continue-your-try = Continuar tu intento
daily-play-your-first = Jugar tu primer intento
daily-play-again = Jugar otra vez
daily-race-challenge-you = Aceptar un reto copiado
daily-floor = Piso {$depth}
daily-proven-winnable-par = Se puede ganar. El par es de {$par} { $par ->
        [one] punto
       *[other] puntos
    }.
daily-no-win-was = No se halló cómo ganarla, así que no tiene par.
daily-working-out-its = Calculando su par…
daily-month = {$Month} de {$year}
daily-frame-marks-first = El marco indica un primer intento.
daily-month-before = mes anterior
daily-month-after = mes siguiente
month-1 = enero
month-2 = febrero
month-3 = marzo
month-4 = abril
month-5 = mayo
month-6 = junio
month-7 = julio
month-8 = agosto
month-9 = septiembre
month-10 = octubre
month-11 = noviembre
month-12 = diciembre
weekday-1 = lun
weekday-2 = mar
weekday-3 = mié
weekday-4 = jue
weekday-5 = vie
weekday-6 = sáb
weekday-7 = dom

dialog-any-key = Cualquier tecla
dialog-any-other-key = Otra tecla
dialog-name = Nombre: {$typed}_

end-watch-win-seed = Ver cómo se gana
end-play-on-from = Seguir desde el piso {$depth}
end-seed-proven-winnable = Está probado que esta semilla se puede ganar.
end-win-was-still = Aún se podía ganar cuando entraste en el piso {$depth}.
end-no-win-was = No se halló victoria desde ningún piso posterior, tal como llegaste.
end-looking-for-last = Buscando el último piso desde el que podías ganar…
end-another-run = Otra partida
end-same-seed-again = Repetir semilla
end-retry-floor = Reintentar este piso
end-marked-as-practice = cuenta como práctica
end-main-menu = Menú principal
end-story-run = Crónica de la partida
end-watch-replay = Ver la repetición
end-start-from-first = Empezar en el primer piso
end-go-on-into = Seguir al Apéndice
end-win-stays-win = la victoria se mantiene
end-looking-for-turn = Buscando el turno en que podías salvarte…
end-you-came-through = Has salido con vida de «{$pack}».
end-you-win = Victoria
end-end = Fin
end-killed-by-in = Has muerto en «{$place}». Causa: {$killer}. Tu victoria se mantiene.
end-you-lose = Has perdido
end-you-died = Has muerto
end-killed = Muerte causada por {$killer} en «{$place}».
end-score-rank = {$score} { $score ->
        [one] punto
       *[other] puntos
    }, puesto {$rank} de {$runs}
end-score-not-ranked = {$score} { $score ->
        [one] punto
       *[other] puntos
    }, sin puesto
end-level = {$class}, nivel {$level}
end-edition-now-open = Desbloqueas la edición {$number}.
end-facts = {$facts}. Semilla {$seed}

help-pink-number-over = El número rosa sobre ti es lo que pierdes si esperas. Señala o mira una casilla para saber qué cuesta pisarla.
help-walk-into-enemy = Camina hacia un enemigo para golpearlo. El daño es fuerza menos defensa, sin dados.
help-nothing-heals-by = Nada se cura solo, y lo que muere no vuelve.
help-move-refused-costs = Una jugada rechazada no gasta turno. El juego se guarda solo.
help-chevron-marks-stairs = Una flecha marca la escalera o un borde con salida. Los monstruos no te siguen.
help-shift-with-move = Muévete con Shift para correr.
help-two-arrows-together = Dos flechas a la vez, o una con Ctrl, van en diagonal.
help-click-walk-or = Haz clic para andar o atacar, y sobre tu personaje para actuar o esperar.
help-right-button-goes = El botón derecho vuelve atrás.
help-tap-walk-or = Toca para andar o atacar, y toca tu personaje para actuar o esperar.
help-hold-finger-on = Mantén el dedo sobre algo para mirarlo antes.
help-left-stick-moves = El stick izquierdo mueve en ocho direcciones.
help-pause-menu-has = Lo que no tiene botón está en el menú de pausa.
help-keys = Teclas
help-moving = Moverse
help-board = El tablero
help-for-authors = Para autores
help-without-sight = Sin ver
help-will-hurt-you = te hará daño
help-prepares-attack = prepara un ataque
help-will-use-power = usará un poder
help-will-hit-but = golpeará sin dañarte
help-coming = se acerca
help-will-back-away = retrocederá
help-asleep = duerme
help-will-do-nothing = no hará nada
help-will-die = morirá
help-on-your-side = está de tu lado
help-attack-lands-here = aquí cae un ataque
help-fire-or-gas = viene fuego o gas
help-step-safety = un paso seguro
help-worse-than-waiting = peor que esperar
help-step-your-death = un paso mortal
help-screen-reader-told = El lector de pantalla narra cada turno, empezando por el peligro. Estas teclas dicen más y no gastan turno.
help-exploring-fighting-nearest = Hay teclas para explorar, atacar al enemigo más cercano e ir a la escalera. Mirar describe cualquier casilla y te lleva a ella.
help-room-text-file = Una sala es un archivo de texto. Píntala en el editor o guárdala desde cualquier editor de texto, y cambiará en esta ventana.

how-click = Haz clic en {$target}
how-tap = Toca {$target-tapped}
how-open-page = Abre tu página desde el menú de pausa
how-open-menu = Abre el menú de pausa
how-press = Pulsa {$key}
target-quill = la pluma
hints-pink-cells-about = Un ataque va a caer en las casillas rosas. Sal de ellas.
hint-landing-by-touch = Tus alas no duran. Toca una casilla de suelo firme para volar allí por el camino más corto.
hint-landing = Tus alas no duran. Haz clic en suelo firme para volar allí por el camino más corto.
hints-you-can-step = También puedes andar y golpear en diagonal, con {$keys}.
hint-dropping = {$cut} y quítale{$who-s} «{$word}» {$who-al}. Debajo no hay nada.
hint-cutting = {$cut} para cortar una palabra {$who-del}. Cada monstruo da una, y pierde ese poder.
hint-chaining = {$cut} y toma «{$word}». Con ella, una de tus líneas activa la siguiente.
hint-linking = {$open} y liga «{$word}» a la línea 2. Cada vez que se active la línea 1, se activará la 2.
hint-binding = {$open} para ligar «{$word}» a una línea de tu página.
target-enemy = {$who-the}
    .tapped = {$who-al}
hint-fighting-by-pointer = {$how} para golpearl{$who-o}.
hint-fighting = Camina hacia {$who-the} para golpearl{$who-o}.
hints-if-survives-blow = Si sobrevive al golpe, tu línea se activa.
hints-write-on-yourself = {$write} para escribir «{$wings}» en ti. Vuela hasta aquí y vuelve antes de que se pase.
hints-with-you-can = Con «{$wings}» puedes alcanzar esto. Antes, acércate todo lo que puedas.
hint-writing = {$write} para escribir «{$word}» en una criatura cercana o en ti.
hints-you-tap-cell = Aquí estás tú. Toca una casilla para ir allí.
hints-you-move-with = Aquí estás tú. Muévete con el stick.
hints-you-move-with-arrow = Aquí estás tú. Muévete con las flechas o haz clic en una casilla.
target-yourself = tu personaje
hints-pick-up = {$how} para recoger esto.
how-point = Señálalo
how-hold = Mantén el dedo encima
hints-sign-over-enemy = El signo sobre un enemigo es lo próximo que hará. {$how} para saber más.
hints-number-what-you = El número es lo que pierdes si esperas. Una marca verde es un paso seguro, y una cruz rosa, uno peor.
hints-you-have-no = No te queda tinta para cortar. El próximo piso te da {$craft}.
target-satchel = la bolsa
hints-wounds-do-not = Las heridas no se curan solas. {$how} para buscar algo que cure.
target-stairs = el botón de la escalera
hints-go-stairs = {$how} para ir a la escalera.
target-compass = la brújula
hints-explore-until-something = {$how} para explorar hasta que aparezca algo.

history-wins = Victorias
history-deaths = Muertes
history-floor = Piso {$depth}: {$cause}
history-record-cannot-be = Una entrada ilegible
order-date = fecha
order-ending = final
order-score = puntos
history-no-run-has = Aún no ha terminado ninguna partida. Aquí se anota cada victoria y cada muerte.
history-story-replay = crónica y repetición
history-nothing = nada
history-numbers = {$score} { $score ->
        [one] punto
       *[other] puntos
    }, semilla {$seed}
history-proven-winnable-with = ganable, con un par de {$par}
history-ending = {$cause} en «{$place}», en el turno {$turn}.
history-facts = {$facts}. En la bolsa: {$carried}.

inventory-worn = En uso
inventory-wands-tools = Varitas y útiles
inventory-use-once = De un solo uso
inventory-throw = Para lanzar
inventory-spare-gear = De repuesto
inventory-other = Otros
inventory-use = Usar
inventory-put-on = Equipar
inventory-take-off = Quitar
inventory-throw-2 = Lanzar
inventory-drop = Soltar
inventory-quick-slot = Atajo
inventory-worn-2 = en uso
inventory-spent = sin carga
inventory-in-quick-slot = en el atajo {$number}
inventory-your-pack-empty = Tu bolsa está vacía.
inventory-drop-what = ¿Qué sueltas?
inventory-drop-2 = soltar
inventory-throw-what = ¿Qué lanzas?
inventory-throw-3 = lanzar
inventory-your-pack = Tu bolsa:
inventory-use-2 = usar
inventory-title = {$title} {$used} de {$all} huecos
inventory-action = acción
inventory-quick-slot-2 = atajo

log-position = Líneas {$first} a {$last} de {$all}
log-earlier = antes
log-later = después
log-log = Registro

menu-go-down-take = Baja y toma la Primera Página
menu-same-game-for = La misma partida para todos hoy, y retos de tus amigos
menu-one-act = Un acto
menu-short-run-with = Una partida corta, con la página que elijas
menu-tactics = Táctica
menu-learn-game-small = Aprende a jugar, problema a problema
menu-edition = Edición
menu-seed = Semilla
menu-other-adventures-your = Otras aventuras, y las tuyas
menu-room-editor = Editor de salas
menu-paint-level-your = Pinta tu propio nivel
menu-how-each-run = Cómo acabó cada partida
menu-what-you-have = Lo que has visto y lo que aún no
menu-badges = Insignias
menu-things-worth-trying = Cosas dignas de intentar
menu-text-sound-motion = Texto, sonido, animación y teclas
menu-open-pack-save = Abre paquetes, partidas o repeticiones. Exporta tus datos
menu-edition-2 = Edición: {$name}
menu-seed-random = Semilla: al azar
menu-type-digits-for = Teclea cifras para elegir tu semilla
menu-seed-2 = Semilla: {$seed}
menu-backspace-erases-choose = Backspace borra. Elige esto para una al azar

map-floor = Este piso
map-way-down = El descenso
map-you = tú
map-stairs = escalera
map-click-place-travel = Haz clic en un lugar para ir allí.
map-you-here = Estás aquí

notices-not-saved-old = Sin guardar. Se conserva lo anterior, y el juego sigue intentándolo.
notices-no-way-on = No hay por dónde seguir.
notices-go-back = volver
notices-begin-floor-again = reiniciar este piso
notices-menu = menú
notices-recording-solution-until = Grabando una solución hasta que dejes este piso.
notices-stop-here = parar aquí
notices-answer = responder
wares-offer = {$Name}, por {$price}.
notices-take-what-lies = Si tomas esto, se pierde lo de los pedestales cercanos.
boss-title = {$Who-the}
notices-not-over = Esto no ha terminado.
notices-error = Error
notices-warning = Aviso
notices-mend = Para arreglarlo: {$help}
notices-hide = ocultar

open-challenge = un reto
open-replay = una repetición
open-pack-or-exported = un paquete o datos exportados
open-room = una sala
open-save = una partida
open-export-all-your = Exportar todos tus datos
open-as-one-zip = en un zip, para cualquier equipo o navegador
open-go-your-saves = Ir a tus partidas
open-go-up-folder = Subir una carpeta
open-play-folder = Jugar esta carpeta
open-open = abrir

packs-its-pack-not = Su paquete no está en esta lista. La partida tiene su propia copia.
packs-in-progress = {" "}— en curso: {$progress}
packs-by = , de {$author}
packs-shipped = incluido
packs-yours = tuyo
packs-yours-in = tuyo, en {$address}
packs-broken = Defectuoso: {$message} ({$at})
packs-drop-packs-zip = Suelta el zip de un paquete en esta página, o ábrelo en{"  "}
packs-drop-pack-on = Suelta un paquete en esta ventana, ábrelo en Archivos o ponlo en{"  "}
packs-new-game = nueva partida
packs-continue = continuar

book-in-hand = En mano  {$held} / {$most}
book-lines = Líneas
book-lines-tried-on = Líneas, en tu último combate: {$total} de daño
book-take = tomarla
book-bind-here = ligarla aquí
book-choose-line = elegir línea
book-write = escribirla
book-unmute = reactivar
book-erase = borrar
book-mute = silenciar
book-move-up = subir
book-pick-word = elegir palabra
book-click-or-drag = {$digits}, clic o arrastrar
book-bind-into-line = ligarla a una línea
book-title = Tu página: {$ink} de tinta
book-title-in-a-fight = Tu página: {$ink} de tinta. Ligar gasta un turno
book-take-back-in = devolverla a la mano
book-you-carry-none = No llevas ninguna. Acércate a un monstruo y córtale una palabra.
book-how-lines-work = Reglas de las líneas
book-level-brings-another = El nivel {$level} da otra línea.
book-earlier-lines = líneas previas
book-more-lines = más líneas

book-erase-word = Borrar «{$word}»
book-erase-word-line = ¿Borrar una palabra de la línea {$line}?

line-what-covers = su alcance
line-gold-cells-what = Las casillas doradas son el alcance de esta línea.
line-did-not-fire = en tu último combate no se activó
line-fired = en tu último combate se activó { $firings ->
        [one] una vez
       *[other] {$firings} veces
    }
line-fired-for = en tu último combate se activó { $firings ->
        [one] una vez
       *[other] {$firings} veces
    } e hizo {$damage} de daño
line-honed = pulida {$times} { $times ->
        [one] vez
       *[other] veces
    }
line-with = Con «{$word}»:{" "}
line-with-in-place = Con «{$word}», en vez de «{$old}»:{" "}
line-with-losing = Con «{$word}», perdiendo «{$old}» para siempre:{" "}
line-last-fight-damage = Último combate: {$change} de daño.
line-blank-deep = En blanco. Liga aquí una palabra «haz» y una de otro tipo, y podrá activarse.
line-blank = En blanco. Liga aquí una palabra «haz», y podrá activarse.

enemies-if-you-do = Si haces esto
enemies-if-you-wait = Si esperas
enemies-weaker = y {$count} más { $count ->
        [one] débil
       *[other] débiles
    }
enemies-hits = quita {$harm}
enemies-has-something-say = Tiene algo que decir.

hero-low-health = Poca salud
hero-health = Salud
hero-your-health-nothing = Tu salud. Nada se cura solo.
hero-kills-fill-gold = Matar llena la barra dorada. Cada nivel da un don.
hero-each-cut-each = Cortar o escribir gasta 1. Cada piso da {$craft}.
hero-power = Fuerza
hero-your-blow-does = El daño de tu golpe, menos la defensa del enemigo.
hero-defense = Defensa
hero-each-blow-on = Se resta de cada golpe que recibes.
hero-ink = Tinta {$ink}
hero-ink-rule = Tinta. {$rule}
hero-written-on-you = Llevas escrita «{$name}». El número son los turnos que le quedan.

keys-leave-room = salir de la sala
keys-take-stairs = bajar la escalera
keys-buy-for = pagar {$price}
timely-take = tomar {$item}
keys-choose-perk = elegir un don
keys-undo = deshacer
keys-retry = repetir
keys-hint = pista
timely-cut = cortar palabra
timely-bind = ligar palabra

lines-in-hand = En mano{" "}
lines-your-page = tu página
lines-your-page-2 = Tu página
lines-blank = vacía
lines-has-just-fired = Acaba de activarse.

panel-map = Mapa
panel-map-click-for = El mapa. Haz clic para ampliarlo.

pause-resume = Reanudar
pause-travel-exit = Ir a una salida
pause-map-way-down = Mapa y descenso
pause-back-editor = Volver al editor
pause-edit-room = Editar esta sala
pause-save-go-main = Guardar e ir al menú
pause-save-quit = Guardar y salir
pause-choose-perk = Elegir un don
pause-escape-floor = Escapar de este piso
pause-ask-for-hint = Pedir una pista
pause-cut-word = Cortar palabra
pause-open-your-page = Abrir tu página
pause-room = Esta sala:
pause-generated-by = Generada por
pause-in = en {$folder}
pause-seed-proven-winnable = Semilla {$seed}, se puede ganar
pause-seed = Semilla {$seed}
pause-paused = Pausa

perks-level = Nivel {$choices}
perks-choose-one-now = Elige uno, ahora o más tarde. No gasta turno.
perks-none-waits = No tienes ningún don por elegir.

playing-there-was-nothing = No había nada que elegir, así que esa tecla no hizo nada.

pointing-its-worst-attack = Su peor ataque te costaría {$worst}.

settings-picture = Imagen
settings-sound = Sonido
settings-play = Juego
settings-keys = Teclas
order-topic = tema
switch-on = sí
switch-off = no
settings-window-limits = {$size}% (límite de la ventana)
language-name = Español
language-of-the-system = del sistema ({$name})
settings-language = Idioma
settings-zoom = Zoom
settings-text-size = Tamaño de texto
settings-font = Fuente
settings-smooth = suave
settings-pixel = píxel
settings-fullscreen = Pantalla completa
settings-tiles = Gráficos
tiles-pictures = dibujos
tiles-glyphs = glifos
tiles-high-contrast = alto contraste
settings-animation-speed = Animación
settings-screen-shake = Temblor de pantalla
settings-flashes = Destellos
settings-volume = Volumen
settings-music = Música
settings-ambience = Ambiente
settings-two-arrows-make = Diagonal con dos flechas
settings-hints = Pistas
settings-reset-all-keys-2 = Restablecer teclas
settings-key = Tecla: {$meaning}
settings-pad = mando {$binding}
settings-conflict = {$name} (CONFLICTO: también {$meaning})
settings-no-key = sin tecla
settings-leave = Dejarla
settings-use-for = Usarla para: {$meaning}
settings-one-taken = Esa ya está en uso
settings-for = {$binding} sirve para: {$meaning}.
settings-changes-not-being = Los cambios no se guardan: {$fault}.
language-note = Todos los idiomas salvo el inglés los tradujo una IA. Para corregir uno o añadir el tuyo, consulta docs/languages.md.
settings-press-key-or = Pulsa una tecla o un botón para: {$meaning}
settings-less = menos
settings-more = más

story-watch = ver
story-gif-last-fight = GIF del último combate
story-saving = Guardando…
story-no-worker = No se ha guardado. El navegador detuvo la tarea.
story-saved-as = Guardado como {$file}
story-not-saved = No se ha guardado. {$cause}.
story-health-floor-by = Salud, piso a piso. + es un nivel nuevo, y ! un apuro.

tactics-par = par {$par}
tactics-yours = tú {$best}
tactics-told-in-par = {$name}: resuelto en el par.
tactics-told-solved = {$name}: resuelto.
tactics-told-unsolved = {$name}: sin resolver.
tactics-each-puzzle-has = Cada problema tiene una idea. Puedes deshacer cualquier turno y pedir una pista. El par es el mínimo de turnos que halló el juego; igualarlo da una estrella.
tactics-tactics-solved = Táctica: {$solved} de {$all} resueltos

toolbar-menu = Menú
toolbar-open-your-pack = Abrir tu bolsa
toolbar-fight-nearest-enemy = Atacar al más cercano
toolbar-explore = Explorar
toolbar-wait-turn = Esperar un turno
toolbar-look-at-something = Mirar algo
toolbar-write-word-on = Escribir en una criatura
toolbar-go-stairs = Ir a la escalera
toolbar-shoot-again = Otro disparo

viewer-health = {$name}, salud {$hp} / {$most}
viewer-carried = Lleva: {$carried}
viewer-pause = pausa
viewer-back = atrás
viewer-on = seguir
viewer-speed = ritmo {$speed}
viewer-told-paused = En pausa. {$key} reproduce.
viewer-look = mirar
viewer-enemies = enemigos
viewer-page = página
viewer-turn-floor = Turno {$turn}, piso {$floor}: {$place}

list-leaf = {$leaf} de {$leaves}
lists-search = buscar
lists-next-tab = pestaña

chart-wall = muro
chart-door-shelf = puerta, estante
chart-gate-lock = reja, cerrojo
chart-water-ice = agua, hielo
chart-deep-water = agua profunda
chart-lava = lava
chart-chasm = abismo
chart-tall-grass = hierba alta
chart-portal = portal
