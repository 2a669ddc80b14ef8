### Spanish: the browser page around the game.

page-edit-room = Editar sala
page-files = Archivos
page-full-screen = Pantalla completa
page-on-screen = En pantalla
page-close = Cerrar

page-pad-north-west = Noroeste
page-pad-north = Norte
page-pad-north-east = Noreste
page-pad-west = Oeste
page-pad-east = Este
page-pad-south-west = Suroeste
page-pad-south = Sur
page-pad-south-east = Sureste
page-pad-zoom-out = Alejar
page-pad-zoom-in = Acercar
page-pad-wait = espera
page-pad-look = mira
page-pad-stairs = baja
page-pad-back = atrás
page-pad-confirm = OK

page-room = Sala
page-paint = Pintar
page-copy-link = Copiar enlace
page-restart-room = Reiniciar sala
page-room-link = Enlace a esta sala
page-room-text = El texto de la sala
page-files-title = Archivos en este navegador
page-export-all = Exportar todo
page-open-files = Abrir archivos…
page-export-opens-anywhere = Lo que exportes se abre en el juego en cualquier otro equipo.
page-licences = Licencias

page-room-deleted-name = {$name} (eliminada)
page-new-room = Nueva sala…
page-room-deleted = Esta sala está eliminada. Hasta que cierres el panel, la recuperas si escribes o pulsas Reiniciar sala.
page-room-too-long = error: este texto supera el límite de {$limit} MiB y no se guarda
page-link-copied = Enlace copiado. Contiene la sala entera.
page-link-not-copied = Este navegador no deja copiar a la página. El enlace está seleccionado arriba para que lo copies.

page-link-refused = No se puede abrir este enlace: {$cause}.
page-link-without-room = nombra una sala, pero no la contiene. Tus salas están en Editar sala
page-link-bad-seed = su semilla no es un entero entre 0 y 18446744073709551615
page-link-too-large = su sala supera el límite de {$limit} MiB
page-link-damaged = su sala está incompleta o dañada, así que pide el enlace otra vez

page-drop-refused = No se puede abrir {$name}: {$cause}.
page-drop-foreign = no es una partida, una repetición, una sala ni un zip
page-drop-too-large = supera el límite de {$limit} MiB
page-drop-unreadable = el navegador no puede leerlo. Si es una carpeta, comprímela en un zip

page-ok = Aceptar
page-sound-waits = Este navegador solo reproduce sonido tras una tecla, un clic o un toque.
page-update-ready = Hay una versión nueva lista para la próxima vez que abras Inkdelve.
page-font-missing = No se pudo descargar la fuente para chino, japonés y coreano. Se descargará cuando haya conexión.
page-storage-full = el almacenamiento de este navegador está lleno
page-storage-failed = el almacenamiento de este navegador ha fallado
page-not-saved = Sin guardar: {$cause}. Se conserva lo anterior, y el juego sigue intentándolo. En Archivos puedes exportar esta partida o hacer sitio.
page-not-stored = No se ha guardado {$name}: {$cause}. Puedes jugarlo hasta que se cierre esta pestaña. En Archivos puedes exportarlo o hacer sitio.
page-keeps-nothing = Este navegador no guarda nada de esta página, como en algunos modos privados. Puedes jugar, pero usa Exportar todo, en Archivos, antes de irte.
page-may-delete = Este navegador puede borrar tus partidas si le falta espacio, y Safari, tras siete días de ausencia. Exportar todo, en Archivos, hace una copia.
page-saves-stay-here = Las partidas se quedan en este navegador. Una ventana privada las olvida al cerrarse, así que expórtalas en Archivos.

page-files-not-kept = Este navegador no guarda nada de esta página al cerrar la pestaña.
page-files-kept = Este navegador ha aceptado conservar estos archivos hasta que borres sus datos.
page-files-at-risk = Este navegador puede borrar estos archivos si le falta espacio, y Safari, tras siete días de ausencia.
page-files-none = Aún no hay nada guardado.
page-rename = Renombrar
page-export = Exportar
page-delete = Eliminar
page-delete-all = { $count ->
        [one] ¿Eliminar {$name}, con {$count} archivo, para siempre?
       *[other] ¿Eliminar {$name}, con sus {$count} archivos, para siempre?
    }
page-delete-one = ¿Eliminar {$name} para siempre?
page-more-files = { $count ->
        [one] {$count} archivo más
       *[other] {$count} archivos más
    }
page-kept-files = { $count ->
        [one] {$count} archivo conservado
       *[other] {$count} archivos conservados
    }
page-name-room = Nombre de la sala:
page-name-invalid = Un nombre tiene de 1 a {$longest} caracteres, no empieza por punto y no lleva / \ : * ? " < > |
page-name-taken = Ya hay una sala llamada {$name}.

page-section-runs = Partidas en curso
page-section-rooms = Salas
page-section-packs = Paquetes
page-section-finished = Partidas acabadas
page-section-other = Ajustes y otros archivos
page-file-campaign = Campaña
page-file-puzzle = Problema
page-file-settings = Ajustes
page-file-solved = Problemas resueltos
page-file-earned = Lo que has ganado
page-file-finished = Semilla {$seed}, turno {$turn}
page-file-replaced-run = Partida sustituida {$number}
page-file-replaced-copy = Copia sustituida {$number}
page-file-replaced-run-replay = Repetición de la partida sustituida {$number}
page-file-replaced-copy-replay = Repetición de la copia sustituida {$number}
page-file-other-way = Repetición de otro desenlace
page-file-replay = Repetición
page-file-retry = Punto de reintento
page-file-backup = Guardado anterior
page-file-damaged = Copia dañada
