### Questions, notices, keys and faults.

warning-do-anyway = 仍要这样做
warning-certain-death = 这样必死无疑
warning-you-would-be = 你会死于{$killer}。
warning-throw-away-for = 要永远扔掉它吗？
warning-land-where-you = {$item}会落到你再也捡不回来的地方。
warning-throw-what-you = 要掷出身上的装备吗？
warning-you-would-take = 你会卸下{$item}，把它掷出去。
warning-heals-up-you = 它最多恢复{$healing}点生命，而你只缺{$lacking}点。
warning-most-would-be = 大半会被浪费
warning-takes-its-place = “{$word}”会取而代之，你将失去“{$lost}”。
warning-replace = 替换“{$name}”？
warning-replace-2 = 替换
warning-give = 交出{$price}？
warning-buys = 可以换得{$name}。
warning-buy = 买下
warning-you-do-not = 给了就拿不回来了。
warning-hand-over = 交出去
warning-erase = 擦掉“{$name}”？
warning-erase-2 = 擦掉

ui-use-anyway = 仍要使用
ui-lost-for-good = 它将永远消失。
ui-think-again = 再想想
ui-line = 第{$line}句
ui-challenge-friend = 挑战好友
ui-who-goes-down = 派谁下去？
ui-game-cannot-be = 无法保存游戏
ui-save-cannot-be = 无法打开存档
ui-continue = 继续
ui-new-game = 新游戏

reload-edits-will-not = 修改不会实时显示：{$cause}
reload-reloaded = 已重新载入。

key-space = 空格
key-mouse-left = 鼠标左键
key-mouse-right = 鼠标右键
key-mouse = 鼠标{ $button ->
        [Middle] 中键
        [Back] 后退键
        [Forward] 前进键
       *[other] {$button}
    }
key-wheel-up = 滚轮↑
key-wheel-down = 滚轮↓

menu-has-inkdelve-check = 它有{$errors}。`inkdelve check`会全部列出。
menu-pack-cannot-be = 此关卡包无法游玩

cut-no-monster-with = {$steps}内没有带词的怪物。
cut-you-carry-no = 你手中没有能写在生物身上的词。
cut-write-which-word = 写哪个词？
cut-takes-1-ink = 消耗1墨水，词仍归你。

puzzles-puzzle-cannot-be = 无法开始此谜题
puzzles-floor-has-no = 本层没有提示。
puzzles-hint = 提示
puzzles-you-have-beaten = ★ {$taken}：你胜过了求解器，它的成绩是{$par}。
puzzles-which-par = ★ {$taken}，正好达到标准。
puzzles-par = 完成：{$taken}。标准是{$par}。
puzzle-solved = 完成：{$taken}。
puzzles-not-recorded = 未能记录：{$error}。
puzzles-on-next-puzzle = 下一道谜题
puzzles-try-again = 再试一次
puzzles-back-list = 返回列表
puzzles-solved = 已解开：{$name}

shortcuts-quick-slot-empty = 那个快捷栏是空的。拾起的东西会自动放入。
shortcuts-empty = 空
shortcuts-which-quick-slot = 放入哪个快捷栏？
shortcuts-you-have-nothing = 你没有可以再次射击的东西。
shortcuts-no-enemy-safe = 没有哪个敌人能让{$name}安全又有效地命中。

solution-encounter-or-vault = 遭遇战和宝库不保存解法。
solution-solution-recorded = 解法已录制
solution-in-inkdelve-check = 它保存在{$file}，`inkdelve check`会重放它。
solution-nothing-recorded = 没有录下任何内容

stairs-not-yet = 先不下去
stairs-go-down-anyway = 仍要下去
stairs-what-words-do = 词的作用
stairs-which-way-down = 走哪条路下去？
stairs-there-no-coming = 下去就回不来了。
stairs-either-way = 哪条路都有
stairs-words-below = 下层的词

turns-choice = 抉择
turns-you-gain-level = 你升级了。随时可以选择专长。
turns-no-way-on = 已无路可走
turns-give-up-on = 放弃本层？
turns-escape-begin-again = 脱身并重新开始
turns-beside-what-gives = 在现有效果之外：{$gain}
turns-line-gains-its = 句子会增加初始强度的{$honing_percent}%。每个选项都显示了打磨后的效果。
turns-hone-what = 打磨什么？

aftermath-you-try-again = 你从这里重试。本局是练习。
aftermath-run-has-no = 本局没有回放
aftermath-win-your-seed = 这是游戏反复试玩你的种子后找到的一次通关。

challenge-copy-link = 复制链接
challenge-copy-as-text = 复制为文本
challenge-save-small-file = 存为小文件
challenge-holds-seed-your = 其中包含此种子、你的每一步和你在这里输入的名字。对方的游戏会核验你的得分。
challenge-no-challenge-can = 无法生成挑战
challenge-downloaded = 已下载为{$file}。对方把它拖到Inkdelve窗口上即可。
challenge-written = 已保存到{$file}。对方把它拖到Inkdelve窗口上即可。
challenge-challenge-ready-send = 挑战可以发送了
challenge-challenge-cannot-be = 无法写入挑战
challenge-on-clipboard = 已复制到剪贴板。
challenge-clipboard-cannot-be = 无法使用剪贴板
challenge-clipboard-holds-no = 剪贴板里没有挑战
challenge-copy-link-you = 复制你收到的链接，再选一次此项。如果收到的是文件，把它拖到窗口上。
challenge-challenge-refused = 挑战被拒绝
challenge-campaign-has-errors = 战役有错误
challenge-game = {$class}，第{$edition}版，种子{$seed}。
challenge-your-game-has = {$result}。你的游戏已重演对方的每一步，成绩属实。
challenge-race = 应战
challenge-play-its-seed = 玩这个种子
challenge-not-now = 以后再说
challenge-challenge = 挑战

daily-campaign-has-errors = 战役有错误。
daily-daily-run-cannot = 无法开始每日挑战
daily-result-title = Inkdelve每日挑战，{$day}
daily-result-first = {$class}，第{$edition}版，首次尝试
daily-result-later = {$class}，第{$edition}版，再次尝试
daily-result-won = 历经{$turns}回合获胜
daily-result-fell = 历经{$turns}回合，倒在第{$depth}层
daily-result-score = 得分{$score}
daily-result-par = 得分{$score}，标准{$par}

editions-draft = 草稿
editions-you-can-turn = 最多可以回退{$turns_kept}回合
editions-win-opens-next = 获胜即可解锁下一版
editions-has-all-earlier = {$own}此前各版的磨难也都在。
editions-your-own = 自选
editions-for-more-score = {$hardships}，得分+{$name}%
editions-edition = 第{$name}版
editions-mix-your-own = 自行搭配
editions-any-hardships-for = 任选磨难，得分随之提高
editions-first-floor-short = 第一层：简短
editions-choose-have-lessons = 选择此项可重新开启教学
editions-first-floor-with = 第一层：带教学
editions-choose-for-short = 选择此项改为简短版，可自选流派
editions-which-edition = 选哪一版？
edition-switch = 第{$number}版：{$state}
editions-done = 完成
editions-each-hardship-adds = 每项磨难使得分增加一成。目前共增加{$mixed}%。
editions-mix-your-own-edition = 自行搭配版次

new-game-pack-cannot-be = 无法开始此关卡包
new-game-you-have-run = 你有一局正在进行：{$progress}。
new-game-replace-with-new = 用新游戏替换它
new-game-move-aside-start = 移开它并开始新游戏
new-game-save-in-way = 已有存档占位
new-game-continue = 继续这一局
new-game-keep = 保留
new-game-replace-your-save = 替换存档？
new-game-continue-from-backup = 从备份继续
new-game-backup-cannot-be = 无法打开备份
new-game-pack-has-run = 此关卡包有一局正在进行。

one-act-floors = 第{$first}至{$last}层
one-act-short-run-with = 一局短途冒险，角色强度与之相配，书页由你起草。不会获得徽章，也不会解锁版次。
one-act-which-act = 选哪一幕？
one-act-then-you-offered = 接下来可选“{$word}”。
one-act-lines-fire-from = 句子自上而下触发。
one-act-so-far = 已选：{$lines}。
one-act-choose-line = 选择第{$line}句（共{$lines}句）

replay-there-no-replay = 没有可观看的回放
replay-replay-not-whole = 回放不完整

opening-challenge-cannot-be = 无法读取挑战
opening-open = 打开{$path}？
opening-run-saved-first = 会先保存本局。
opening-open-2 = 打开
opening-save-cannot-be = 无法打开那个存档
opening-pack-cannot-be = 无法保存关卡包
opening-has-run-in = {$pack}有一局正在进行
opening-continue-one = 继续那一局
opening-replace-with-one = 用这一局替换
opening-there-nothing-take = 没有可导入的内容
opening-nothing-yours-lost = 你的东西都不会丢失。关卡包会与你的并存，被替换的存档或设置会保留为.replaced文件。
opening-take-in = 导入{$files}？
opening-take-them-in = 导入
opening-they-taken-in = 已导入
opening-runs-under-continue = 存档可在“继续”和“自定义关卡”中找到。
opening-not-all-could = 部分内容未能导入
opening-in-open-in = 已保存到{$file}。可在任何桌面版或浏览器版Inkdelve中打开。
opening-your-data-exported = 数据已导出
opening-your-data-cannot = 无法导出数据

proven = 已证明可通关
proven-for-seeds = 已证明种子{$seeds}可通关
proven-as = 已证明{$classes}可通关
proven-for-seeds-as = 已证明{$classes}可通关种子{$seeds}

race-turn = 第{$now}回合。{$result}
race-turn-was-on = 第{$now}回合。{$name}当时在第{$depth}层，生命{$hp}
race-tie = 平局
race-you-take-race = 你以{$by}分之差赢得比赛
race-you-lose-race = 你以{$by}分之差输掉比赛
race-you-won = 你在第{$turn}回合获胜，得分{$score}
race-you-died = 你在第{$turn}回合死于第{$depth}层，得分{$score}
race-run-does-not = 本局不计入比赛

session-old-save-cannot = 无法移走旧存档
session-damaged-save-now = 损坏的存档已改存为{$aside}。
session-reveals-edits-restarts = 它会揭示、编辑、重开或跳过房间，并把本局永久标为“已编辑”。
session-key-for-level = 那个键是给关卡作者用的
session-pack-has-no = 此关卡包不能重试。
session-quit-lose-what = 退出，放弃未写入的内容
session-your-edits-not = 你的修改尚未写入
session-stay = 留下
session-try-save-again = 再次尝试保存
session-leave-lose-turns = 离开，放弃未保存的回合
session-your-run-not = 本局尚未保存

earlier-turns-you-turn-back = 你往回翻了一页。

saving-trial-not-saved = 试玩不会保存。
saving-game-saved = 游戏已保存。

undo-you-can-turn = 不能再往回退了。
undo-only-draft-or = 只有“草稿”和谜题可以回退。

settings-file-kept-as = {$error}。该文件保持原样，在你修正或删除它之前将使用默认设置。
settings-your-settings-cannot = 无法读取设置
settings-reset-all-keys = 重置所有按键？
settings-your-own-bindings = 你自定的按键会丢失。
settings-reset-them = 重置

place-and-turn = {$place}，第{$turn}回合

replay-cut-short = 它不完整
replay-damaged = 它已损坏
replay-comes-from-newer = 它来自更新版本的Inkdelve（格式{$replay}；本版本最高支持{$version}）
replay-no-replay-or = 它不是回放，或开头已丢失
replay-cannot-be-watched = 无法观看{$path}：{$cause}
replay-before-its-first = {$defect}，连第一回合都没有
replay-replay-plays-only = 此回放只能播放到第{$turn}回合，因为{$defect}。
replay-frame-turn-damaged = 第{$turn}回合的画面已损坏
replay-there-no-such = 没有这一帧
replay-there-no-turn = 此回放没有第{$turn}回合，只有第{$first}至{$last}回合

damage-by-blows = 普通攻击
damage-by-the-ground = 火、毒与地形
scene-unexplored = 未探索。

story-all-else = 其他
damage-by-line = 第{$line}句
story-none = 无
story-since-turn = （自第{$first}回合起）
story-up-turn = （至第{$last}回合止）
story-but-for-turns = （不含第{$first}至{$last}回合）
story-level = {$level}级
story-facts-ranked = {$who}。得分{$score}，在{$count}局中排第{$place}。共{$turns}回合，种子{$seed}。
story-facts = {$who}。得分{$score}。共{$turns}回合，种子{$seed}。
story-line = 第{$number}句
story-damage-dealt = 造成伤害
story-damage-taken = 所受伤害
story-route = 路线
story-title = 第{$depth}层：{$cause}

save-cannot-be-read = 无法读取{$name}：{$cause}
save-over-limit-files = 超出了{$zip_entries}个文件或{$most_bytes} MiB的上限
save-left-out = 已略过{$name}：{$cause}。
save-too-large = 文件太大

save-cannot-be-read-2 = 无法读取：{$cause}
save-cannot-be-written = 无法写入：{$cause}
save-damaged = 已损坏：{$cause}
save-left-as-update = {$cause}。文件保持原样，请更新游戏后再打开
save-another-copy-inkdelve = 另一个Inkdelve正在使用它，请先将其关闭
save-comes-from-newer = 它来自更新版本的Inkdelve：{$sign}
save-line-column = {$cause}（第{$line}行，第{$col}列）

mark-practice = 练习
mark-edited = 已编辑
mark-draft = 草稿
save-progress = {$place}，第{$turn}回合，生命{$health}
save-release-wrote = 由版本{$release}写入
save-its-copy-levels = 其中的关卡副本用到了新功能{$first}
save-its-copy-levels-has = 其中的关卡副本有错误{$first}
save-file-empty = 文件是空的
save-its-brackets-nested = 括号嵌套太深
save-file-cut-short = 文件不完整
save-larger-than-limit = 超出了{$most_bytes} GiB的上限
save-holds-zero-bytes = 本该是UTF-8文本的地方出现了零字节
save-not-utf-8 = 它不是UTF-8文本

killer-unknown = 不明之物
record-won = 获胜
record-won-and-killed = 获胜，随后死于{$killer}
record-lost = 落败
record-killed = 死于{$killer}
record-edition = 第{$edition}版
record-first-daily = 每日挑战，首次尝试
record-daily = 每日挑战

control-north = 向北
control-northeast = 向东北
control-east = 向东
control-southeast = 向东南
control-south = 向南
control-southwest = 向西南
control-west = 向西
control-northwest = 向西北
control-wait = 等待一回合
control-pickup = 拾取
control-use = 打开背包
control-drop = 丢下物品
control-throw = 投掷物品
control-cut = 剪词
control-write = 书写
control-page = 打开书页
control-chooseperk = 选择专长
control-retry = 重试谜题
control-turnback = 回退或撤销
control-descend = 下楼
control-explore = 探索
control-tostairs = 前往楼梯
control-toexit = 前往出口
control-look = 查看或前往
control-map = 查看地图
control-log = 查看日志
control-zoomin = 放大
control-zoomout = 缩小
control-save = 立即保存
control-help = 帮助
control-quick1 = 快捷栏1
control-quick2 = 快捷栏2
control-quick3 = 快捷栏3
control-quick4 = 快捷栏4
control-quick5 = 快捷栏5
control-quick6 = 快捷栏6
control-shootagain = 再次射击
control-fight = 攻击最近的敌人
control-character = 查看角色
control-hint = 查看提示
control-confirm = 确认或就地行动
control-back = 返回或暂停
control-nexttarget = 下个敌人
control-reveal = 揭示房间
control-editroom = 编辑此房间
control-hidefaults = 隐藏错误
control-restartroom = 重开房间
control-recordsolution = 录制解法
control-previousroom = 上个房间
control-nextroom = 下个房间
control-click = 点击
control-scrollup = 向上滚动
control-scrolldown = 向下滚动
control-tellself = 播报自身状况
control-tellnear = 播报附近事物
control-tellsteps = 播报各个方向
control-tellwords = 播报词与句子
