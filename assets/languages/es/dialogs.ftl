### Spanish: questions, notices, keys and faults.

warning-do-anyway = Hacerlo igualmente
warning-certain-death = Es una muerte segura
warning-you-would-be = Morirías. Causa: {$killer}.
warning-throw-away-for = ¿Tirar esto para siempre?
warning-land-where-you = {$Item-the} caerá{$item-n} donde no podrás recuperarl{$item-o}.
warning-throw-what-you = ¿Lanzar lo que llevas equipado?
warning-you-would-take = Te quitarías {$item-the} para lanzarl{$item-o}.
warning-heals-up-you = Cura hasta {$healing}, y solo te { $lacking ->
        [one] falta
       *[other] faltan
    } {$lacking}.
warning-most-would-be = Se desperdiciaría casi todo
warning-takes-its-place = «{$word}» ocupa su lugar, y «{$lost}» se pierde.
warning-replace = ¿Sustituir «{$name}»?
warning-replace-2 = Sustituir
warning-give = ¿Entregar {$price}?
warning-buys = A cambio recibes {$name-the}.
warning-buy = Comprar
warning-you-do-not = No hay devoluciones.
warning-hand-over = Entregar
warning-erase = ¿Borrar «{$name}»?
warning-erase-2 = Borrar

ui-use-anyway = Usar igualmente
ui-lost-for-good = Se pierde para siempre.
ui-think-again = Mejor no
ui-line = Línea {$line}
ui-challenge-friend = Retar a alguien
ui-who-goes-down = ¿Quién baja?
ui-game-cannot-be = No se puede guardar la partida
ui-save-cannot-be = No se puede abrir la partida
ui-continue = Continuar
ui-new-game = Nueva partida

reload-edits-will-not = los cambios no se verán al instante: {$cause}
reload-reloaded = Recargado.

key-space = Espacio
key-mouse-left = RatónIzq
key-mouse-right = RatónDer
key-mouse = Ratón{$button}
key-wheel-up = Rueda↑
key-wheel-down = Rueda↓

menu-has-inkdelve-check = Tiene {$errors}. `inkdelve check` lo detalla todo.
menu-pack-cannot-be = Este paquete no se puede jugar

cut-no-monster-with = No hay monstruos con palabras a {$steps} o menos.
cut-you-carry-no = No llevas ninguna palabra que escribir en una criatura.
cut-write-which-word = ¿Qué palabra escribes?
cut-takes-1-ink = Cuesta 1 de tinta, y conservas la palabra.

puzzles-puzzle-cannot-be = No se puede iniciar este problema
puzzles-floor-has-no = Este piso no tiene pista.
puzzles-hint = Una pista
puzzles-you-have-beaten = ★ {$taken}: has superado al juego, que necesitó {$par}.
puzzles-which-par = ★ {$taken}, justo el par.
puzzles-par = ✓ {$taken}. El par es {$par}.
puzzle-solved = ✓ {$taken}.
puzzles-not-recorded = No queda anotado: {$error}.
puzzles-on-next-puzzle = Siguiente problema
puzzles-try-again = Reintentar
puzzles-back-list = Volver a la lista
puzzles-solved = Resuelto: {$name}

shortcuts-quick-slot-empty = Ese atajo está vacío. Se llena con lo que recoges.
shortcuts-empty = Vacío
shortcuts-which-quick-slot = ¿Qué atajo?
shortcuts-you-have-nothing = No tienes nada que volver a disparar.
shortcuts-no-enemy-safe = Ningún enemigo es un blanco seguro y útil para {$name-the}.

solution-encounter-or-vault = Un encuentro o una cámara no guarda solución.
solution-solution-recorded = Solución grabada
solution-in-inkdelve-check = Está en {$file}, y `inkdelve check` la reproduce.
solution-nothing-recorded = No se ha grabado nada

stairs-not-yet = Aún no
stairs-go-down-anyway = Bajar igualmente
stairs-what-words-do = qué hacen las palabras
stairs-which-way-down = ¿Por dónde bajas?
stairs-there-no-coming = No hay vuelta atrás.
stairs-either-way = por cualquiera
stairs-words-below = Las palabras de abajo

turns-choice = Una elección
turns-you-gain-level = Subes de nivel. Elige tu don cuando quieras.
turns-no-way-on = No hay por dónde seguir
turns-give-up-on = ¿Abandonar este piso?
turns-escape-begin-again = Escapar y reiniciarlo
turns-beside-what-gives = Además de lo que ya da: {$gain}
turns-line-gains-its = Una línea gana el {$honing_percent}% de su potencia inicial. Cada opción muestra cómo quedaría.
turns-hone-what = ¿Qué pules?

aftermath-you-try-again = Lo reintentas desde aquí. Esta partida es de práctica.
aftermath-run-has-no = Esta partida no tiene repetición
aftermath-win-your-seed = Una victoria con tu semilla, que el juego halló jugándola muchas veces.

challenge-copy-link = Copiar enlace
challenge-copy-as-text = Copiar como texto
challenge-save-small-file = Guardar un archivo
challenge-holds-seed-your = Lleva esta semilla, tus jugadas y el nombre que escribas aquí. Su juego comprueba tu puntuación.
challenge-no-challenge-can = No se puede crear un reto
challenge-downloaded = Se ha descargado como {$file}. Quien lo reciba debe soltarlo en su ventana de Inkdelve.
challenge-written = Está en {$file}. Quien lo reciba debe soltarlo en su ventana de Inkdelve.
challenge-challenge-ready-send = El reto está listo para enviar
challenge-challenge-cannot-be = No se puede guardar el reto
challenge-on-clipboard = Está en el portapapeles.
challenge-clipboard-cannot-be = No se puede usar el portapapeles
challenge-clipboard-holds-no = No hay ningún reto en el portapapeles
challenge-copy-link-you = Copia el enlace que te enviaron y vuelve a elegir esto. Si te enviaron un archivo, suéltalo en la ventana.
challenge-challenge-refused = Reto rechazado
challenge-campaign-has-errors = la campaña tiene errores
challenge-game = {$class}, edición {$edition}, semilla {$seed}.
challenge-your-game-has = {$result}. Tu juego ha repetido sus jugadas, y es cierto.
challenge-race = Competir
challenge-play-its-seed = Jugar su semilla
challenge-not-now = Ahora no
challenge-challenge = Un reto

daily-campaign-has-errors = La campaña tiene errores.
daily-daily-run-cannot = No se puede iniciar la partida diaria
daily-result-title = Inkdelve del día, {$day}
daily-result-first = {$class}, edición {$edition}, primer intento
daily-result-later = {$class}, edición {$edition}, otro intento
daily-result-won = Victoria en {$turns} { $turns ->
        [one] turno
       *[other] turnos
    }
daily-result-fell = Caída en el piso {$depth} tras {$turns} { $turns ->
        [one] turno
       *[other] turnos
    }
daily-result-score = {$score} { $score ->
        [one] punto
       *[other] puntos
    }
daily-result-par = {$score} { $score ->
        [one] punto
       *[other] puntos
    }, par {$par}

editions-draft = Borrador
editions-you-can-turn = Puedes retroceder hasta {$turns_kept} { $turns_kept ->
        [one] turno
       *[other] turnos
    }
editions-win-opens-next = Una victoria abre la siguiente
editions-has-all-earlier = {$own} Incluye todas las penurias anteriores.
editions-your-own = a medida
editions-for-more-score = {$hardships}, por un {$name}% más de puntos
editions-edition = Edición {$name}
editions-mix-your-own = A tu medida
editions-any-hardships-for = Las penurias que quieras, con puntos acordes
editions-first-floor-short = Primer piso: corto
editions-choose-have-lessons = Elige esto para repetir las lecciones
editions-first-floor-with = Primer piso: con lecciones
editions-choose-for-short = Elige esto para uno corto, con estilo de juego a elegir
editions-which-edition = ¿Qué edición?
edition-switch = Edición {$number}: {$state}
editions-done = Listo
editions-each-hardship-adds = Cada penuria suma un décimo a tu puntuación. Las tuyas suman un {$mixed}%.
editions-mix-your-own-edition = Una edición a tu medida

new-game-pack-cannot-be = No se puede iniciar este paquete
new-game-you-have-run = Tienes una partida en curso: {$progress}.
new-game-replace-with-new = Sustituirla por una nueva
new-game-move-aside-start = Apartarla y empezar otra
new-game-save-in-way = Ya hay una partida guardada
new-game-continue = Continuarla
new-game-keep = Conservarla
new-game-replace-your-save = ¿Sustituir tu partida?
new-game-continue-from-backup = Seguir desde el respaldo
new-game-backup-cannot-be = No se puede abrir el respaldo
new-game-pack-has-run = Este paquete tiene una partida en curso.

one-act-floors = Pisos {$first} a {$last}
one-act-short-run-with = Una partida corta, con un personaje acorde y la página que elijas. No da insignias ni abre ediciones.
one-act-which-act = ¿Qué acto?
one-act-then-you-offered = Después se te ofrece «{$word}».
one-act-lines-fire-from = Las líneas se activan de arriba abajo.
one-act-so-far = Hasta ahora: {$lines}.
one-act-choose-line = Elige la línea {$line} de {$lines}

replay-there-no-replay = No hay repetición que ver
replay-replay-not-whole = La repetición está incompleta

opening-challenge-cannot-be = No se puede leer el reto
opening-open = ¿Abrir {$path}?
opening-run-saved-first = Antes se guarda esta partida.
opening-open-2 = Abrir
opening-save-cannot-be = No se puede abrir esa partida
opening-pack-cannot-be = No se puede guardar el paquete
opening-has-run-in = «{$pack}» tiene una partida en curso
opening-continue-one = Continuar aquella
opening-replace-with-one = Sustituirla por esta
opening-there-nothing-take = No hay nada que importar
opening-nothing-yours-lost = No pierdes nada. Los paquetes se añaden a los tuyos. Las partidas o los ajustes sustituidos se conservan como archivos .replaced.
opening-take-in = ¿Importar {$files}?
opening-take-them-in = Importar
opening-they-taken-in = Datos importados
opening-runs-under-continue = Las partidas están en Continuar y en Otros niveles.
opening-not-all-could = No se pudo importar todo
opening-in-open-in = Están en {$file}. Ábrelo en Inkdelve en cualquier equipo o navegador.
opening-your-data-exported = Datos exportados
opening-your-data-cannot = No se pueden exportar tus datos

proven = se puede ganar
proven-for-seeds = probado con { $count ->
        [one] la semilla
       *[other] las semillas
    } {$seeds}
proven-as = probado como {$classes}
proven-for-seeds-as = probado con { $count ->
        [one] la semilla
       *[other] las semillas
    } {$seeds} como {$classes}

race-turn = Turno {$now}. {$result}
race-turn-was-on = Turno {$now}. {$name} iba por el piso {$depth}, con {$hp} de salud
race-tie = Empate
race-you-take-race = Ganas la carrera por {$by}
race-you-lose-race = Pierdes la carrera por {$by}
race-you-won = Ganaste en el turno {$turn}, con {$score}
race-you-died = Moriste en el piso {$depth}, en el turno {$turn}, con {$score}
race-run-does-not = Esta partida no cuenta para la carrera

session-old-save-cannot = No se puede apartar la partida anterior
session-damaged-save-now = La partida dañada es ahora {$aside}.
session-reveals-edits-restarts = Revela, edita, reinicia o salta una sala, y marca esta partida como editada para siempre.
session-key-for-level = Esa tecla es para autores de niveles
session-pack-has-no = Este paquete no admite reintentos.
session-quit-lose-what = Salir sin guardar
session-your-edits-not = Tus cambios no están guardados
session-stay = Quedarse
session-try-save-again = Reintentar el guardado
session-leave-lose-turns = Salir y perder los turnos sin guardar
session-your-run-not = Tu partida no está guardada

earlier-turns-you-turn-back = Vuelves una página atrás.

saving-trial-not-saved = Un ensayo no se guarda.
saving-game-saved = Partida guardada.

undo-you-can-turn = No puedes retroceder más.
undo-only-draft-or = Solo puedes retroceder en un Borrador o en un problema.

settings-file-kept-as = {$error}. El archivo queda como está, y rigen los valores de fábrica hasta que lo arregles o lo borres.
settings-your-settings-cannot = No se pueden leer tus ajustes
settings-reset-all-keys = ¿Restablecer las teclas?
settings-your-own-bindings = Se pierden tus asignaciones.
settings-reset-them = Restablecer

place-and-turn = {$place}, turno {$turn}

replay-cut-short = está incompleta
replay-damaged = está dañada
replay-comes-from-newer = viene de una versión más nueva de Inkdelve (formato {$replay}; esta lee hasta el {$version})
replay-no-replay-or = no es una repetición, o le falta el principio
replay-cannot-be-watched = No se puede ver {$path}: {$cause}
replay-before-its-first = {$defect}, antes de su primer turno
replay-replay-plays-only = Esta repetición solo llega al turno {$turn}, porque {$defect}.
replay-frame-turn-damaged = el fotograma del turno {$turn} está dañado
replay-there-no-such = no existe ese fotograma
replay-there-no-turn = no hay turno {$turn} en esta repetición, que va del {$first} al {$last}

damage-by-blows = golpes
damage-by-the-ground = fuego, veneno y terreno
scene-unexplored = Sin explorar.

story-all-else = lo demás
damage-by-line = línea {$line}
story-none = Ninguno
story-since-turn = {" "}desde el turno {$first}
story-up-turn = {" "}hasta el turno {$last}
story-but-for-turns = , salvo los turnos {$first} a {$last}
story-level = nivel {$level}
story-facts-ranked = {$who}. Puntos: {$score}, puesto {$place} de {$count}. {$turns} { $turns ->
        [one] turno
       *[other] turnos
    }, semilla {$seed}.
story-facts = {$who}. Puntos: {$score}. {$turns} { $turns ->
        [one] turno
       *[other] turnos
    }, semilla {$seed}.
story-line = Línea {$number}
story-damage-dealt = Daño causado
story-damage-taken = Daño sufrido
story-route = Ruta
story-title = {$cause} en el piso {$depth}

save-cannot-be-read = No se puede leer {$name}: {$cause}
save-over-limit-files = supera el límite de {$zip_entries} archivos o {$most_bytes} MiB
save-left-out = Se omite {$name}: {$cause}.
save-too-large = es demasiado grande

save-cannot-be-read-2 = no se puede leer: {$cause}
save-cannot-be-written = no se puede escribir: {$cause}
save-damaged = el archivo está dañado: {$cause}
save-left-as-update = {$cause}. El archivo queda como está: actualiza el juego para abrirlo
save-another-copy-inkdelve = otra copia de Inkdelve usa el archivo; ciérrala primero
save-comes-from-newer = viene de una versión más nueva de Inkdelve: {$sign}
save-line-column = {$cause} (línea {$line}, columna {$col})

mark-practice = práctica
mark-edited = editada
mark-draft = borrador
save-progress = {$place}, turno {$turn}, salud {$health}
save-release-wrote = se guardó con la versión {$release}
save-its-copy-levels = su copia de los niveles usa algo nuevo{$first}
save-its-copy-levels-has = su copia de los niveles tiene un error{$first}
save-file-empty = el archivo está vacío
save-its-brackets-nested = tiene demasiados paréntesis anidados
save-file-cut-short = el archivo está incompleto
save-larger-than-limit = supera el límite de {$most_bytes} GiB
save-holds-zero-bytes = contiene bytes nulos donde debería haber texto UTF-8
save-not-utf-8 = no es texto UTF-8

killer-unknown = algo desconocido
record-won = Victoria
record-won-and-killed = Victoria, y luego muerte por {$killer}
record-lost = Derrota
record-killed = Muerte por {$killer}
record-edition = edición {$edition}
record-first-daily = partida diaria, primer intento
record-daily = partida diaria

control-north = norte
control-northeast = noreste
control-east = este
control-southeast = sureste
control-south = sur
control-southwest = suroeste
control-west = oeste
control-northwest = noroeste
control-wait = esperar un turno
control-pickup = recoger
control-use = abrir tu bolsa
control-drop = soltar un objeto
control-throw = lanzar un objeto
control-cut = cortar palabra
control-write = escribir palabra
control-page = abrir tu página
control-chooseperk = elegir un don
control-retry = repetir problema
control-turnback = retroceder o deshacer
control-descend = bajar la escalera
control-explore = explorar
control-tostairs = ir a la escalera
control-toexit = ir a una salida
control-look = mirar o ir allí
control-map = ver el mapa
control-log = leer el registro
control-zoomin = acercar
control-zoomout = alejar
control-save = guardar ahora
control-help = ayuda
control-quick1 = atajo 1
control-quick2 = atajo 2
control-quick3 = atajo 3
control-quick4 = atajo 4
control-quick5 = atajo 5
control-quick6 = atajo 6
control-shootagain = disparar otra vez
control-fight = atacar al más cercano
control-character = ver tu personaje
control-hint = pedir una pista
control-confirm = confirmar o actuar aquí
control-back = volver o pausar
control-nexttarget = otro enemigo
control-reveal = revelar la sala
control-editroom = editar esta sala
control-hidefaults = ocultar errores
control-restartroom = reiniciar la sala
control-recordsolution = grabar una solución
control-previousroom = sala anterior
control-nextroom = sala siguiente
control-click = clic
control-scrollup = subir
control-scrolldown = bajar
control-tellself = decir cómo estás
control-tellnear = decir qué hay cerca
control-tellsteps = decir cada paso
control-tellwords = decir cortes y líneas
