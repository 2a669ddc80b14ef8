### The browser page around the game.

page-edit-room = 编辑房间
page-files = 文件
page-full-screen = 全屏
page-on-screen = 屏幕内容
page-close = 关闭

page-pad-north-west = 西北
page-pad-north = 北
page-pad-north-east = 东北
page-pad-west = 西
page-pad-east = 东
page-pad-south-west = 西南
page-pad-south = 南
page-pad-south-east = 东南
page-pad-zoom-out = 缩小
page-pad-zoom-in = 放大
page-pad-wait = 等待
page-pad-look = 查看
page-pad-stairs = 楼梯
page-pad-back = 返回
page-pad-confirm = 确定

page-room = 房间
page-paint = 绘制
page-copy-link = 复制链接
page-restart-room = 重开房间
page-room-link = 此房间的链接
page-room-text = 房间的文本
page-files-title = 此浏览器中的文件
page-export-all = 全部导出
page-open-files = 打开文件…
page-export-opens-anywhere = 导出的内容可以在任何其他设备上的游戏中打开。
page-licences = 许可证

page-room-deleted-name = {$name}（已删除）
page-new-room = 新建房间…
page-room-deleted = 此房间已删除。关闭面板之前，输入文字或点击“重开房间”即可恢复。
page-room-too-long = 错误：文本超出了{$limit} MiB的上限，不会保存
page-link-copied = 链接已复制。整个房间都在里面。
page-link-not-copied = 此浏览器不允许页面复制。链接已在上方选中，请自行复制。

page-link-refused = 无法打开此链接：{$cause}。
page-link-without-room = 它只有房间的名字，没有内容。你自己的房间在“编辑房间”里
page-link-bad-seed = 它的种子不是0到18446744073709551615之间的整数
page-link-too-large = 它的房间超出了{$limit} MiB的上限
page-link-damaged = 它的房间不完整或已损坏，请重新索取链接

page-drop-refused = 无法打开{$name}：{$cause}。
page-drop-foreign = 它不是存档、回放、房间或zip
page-drop-too-large = 它超出了{$limit} MiB的上限
page-drop-unreadable = 浏览器无法读取它。如果是文件夹，请先压缩成zip

page-ok = 知道了
page-sound-waits = 此浏览器要在按键、点击或轻点之后才会播放声音。
page-update-ready = 新版本已就绪，下次启动Inkdelve时生效。
page-font-missing = 无法下载中文字体，联网后会自动下载。
page-storage-full = 此浏览器的存储空间已满
page-storage-failed = 此浏览器的存储出了故障
page-not-saved = 未能保存：{$cause}。旧存档仍在，游戏会继续尝试。你可以在“文件”中导出本局，或腾出空间。
page-not-stored = {$name}未能存储：{$cause}。关闭此标签页之前仍可游玩。你可以在“文件”中导出它，或腾出空间。
page-keeps-nothing = 此浏览器不会为本页保存任何内容，某些无痕模式就是这样。你可以照常游玩，但离开前请使用“文件”中的“全部导出”。
page-may-delete = 此浏览器空间不足时可能删除你的存档，Safari在七天未访问后也可能删除。用“文件”中的“全部导出”可以留个副本。
page-saves-stay-here = 存档只保存在此浏览器中。无痕窗口关闭时会将其清除，请在“文件”中导出。

page-files-not-kept = 标签页关闭后，此浏览器不会为本页保留任何内容。
page-files-kept = 此浏览器已同意保留这些文件，直到你清除其数据。
page-files-at-risk = 此浏览器空间不足时可能删除这些文件，Safari在七天未访问后也可能删除。
page-files-none = 还没有存储任何内容。
page-rename = 重命名
page-export = 导出
page-delete = 删除
page-delete-all = 永久删除{$name}及其全部{$count}个文件？
page-delete-one = 永久删除{$name}？
page-more-files = 另有{$count}个文件
page-kept-files = 保留的{$count}个文件
page-name-room = 为此房间命名：
page-name-invalid = 名字须为1到{$longest}个字符，不能以点开头，也不能包含 / \ : * ? " < > |
page-name-taken = 已经有名为{$name}的房间了。

page-section-runs = 进行中的冒险
page-section-rooms = 房间
page-section-packs = 关卡包
page-section-finished = 已结束的冒险
page-section-other = 设置与其他文件
page-file-campaign = 战役
page-file-puzzle = 谜题
page-file-settings = 设置
page-file-solved = 已解开的谜题
page-file-earned = 你的成就
page-file-finished = 种子{$seed}，第{$turn}回合
page-file-replaced-run = 被替换的冒险{$number}
page-file-replaced-copy = 被替换的副本{$number}
page-file-replaced-run-replay = 被替换的冒险{$number}的回放
page-file-replaced-copy-replay = 被替换的副本{$number}的回放
page-file-other-way = 另一种走法的回放
page-file-replay = 回放
page-file-retry = 重试点
page-file-backup = 上一个存档
page-file-damaged = 损坏的副本
