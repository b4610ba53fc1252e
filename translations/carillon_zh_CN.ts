<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Problem</name>
    <message>
        <source>has %1 entries; the limit is %2</source>
        <translation>有 %1 项，上限为 %2</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 重复列出</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation>未知的%1 %2；是否想输入 %3？</translation>
    </message>
    <message>
        <source>unknown %1 %2; expected one of %3</source>
        <translation>未知的%1 %2；应为以下之一：%3</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 不是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 is not a duration; give a unit (ms, s, m, h or d), as in 30s or 1h30m</source>
        <translation>%1 不是有效的时长；请带上单位（ms、s、m、h 或 d），如 30s 或 1h30m</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2</source>
        <translation>%1 超过了上限 %2</translation>
    </message>
    <message>
        <source>has %1 characters; the limit is %2</source>
        <translation>有 %1 个字符，上限为 %2</translation>
    </message>
    <message>
        <source>must be one line, without control characters</source>
        <translation>必须为单行，且不含控制字符</translation>
    </message>
    <message>
        <source>has %1 bytes; the limit is %2</source>
        <translation>有 %1 字节，上限为 %2</translation>
    </message>
    <message>
        <source>must be text, without NUL characters</source>
        <translation>必须是文本，且不含 NUL 字符</translation>
    </message>
    <message>
        <source>%1 must have no slash, and no space at either end</source>
        <translation>%1 不能含有斜杠，首尾也不能有空格</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>不能小于 %1</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>必须在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 重复定义</translation>
    </message>
    <message>
        <source>%1 is not an address such as %2</source>
        <translation>%1 不是有效的地址，应形如 %2</translation>
    </message>
    <message>
        <source>must not start with a bracket</source>
        <translation>不能以括号开头</translation>
    </message>
    <message>
        <source>a variable&apos;s name has letters, digits and _, and no digit first</source>
        <translation>变量名只能包含字母、数字和 _，且不能以数字开头</translation>
    </message>
    <message>
        <source>names that start with CARILLON_ are set by the executor</source>
        <translation>以 CARILLON_ 开头的变量由执行器设置</translation>
    </message>
    <message>
        <source>give either a script or a handler</source>
        <translation>请指定脚本或处理器，二者选其一</translation>
    </message>
    <message>
        <source>must be at most 24d</source>
        <translation>不能超过 24d</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form</source>
        <translation>%1 中没有 PEM 格式的证书</translation>
    </message>
    <message>
        <source>second</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>day of month</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>1-31, ?, L, L-0 to L-30, LW and 1W to 31W</source>
        <translation>1-31、?、L、L-0 至 L-30、LW 和 1W 至 31W</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>1-12 and JAN-DEC</source>
        <translation>1-12 和 JAN-DEC</translation>
    </message>
    <message>
        <source>day of week</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>1-7 (1 is Sunday), SUN-SAT, ?, or alone one day such as FRIL or MON#1 to MON#5</source>
        <translation>1-7（1 为周日）、SUN-SAT、?，或单独指定一天，如 FRIL 或 MON#1 至 MON#5</translation>
    </message>
    <message>
        <source>0-7 (0 and 7 are Sunday), SUN-SAT, or alone one day such as FRIL or MON#1 to MON#5</source>
        <translation>0-7（0 和 7 为周日）、SUN-SAT，或单独指定一天，如 FRIL 或 MON#1 至 MON#5</translation>
    </message>
    <message>
        <source>year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>%1 field: %2</source>
        <translation>%1字段：%2</translation>
    </message>
    <message>
        <source>%1 is not allowed; use %2, with * , - and /</source>
        <translation>不允许使用 %1；请使用 %2，可搭配 * , - 和 /</translation>
    </message>
    <message>
        <source>the step in %1 must be from 1 to %2</source>
        <translation>%1 中的步长必须在 1 到 %2 之间</translation>
    </message>
    <message>
        <source>the range %1 ends before it starts</source>
        <translation>范围 %1 的终点早于起点</translation>
    </message>
    <message>
        <source>day of month and day of week fields: only one of them may be ?</source>
        <translation>日期和星期字段：只能有一个为 ?</translation>
    </message>
    <message>
        <source>day of month and day of week fields: give one of them, and ? for the other</source>
        <translation>日期和星期字段：请指定其中一个，另一个填 ?</translation>
    </message>
    <message>
        <source>nickname</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>a cron expression may have at most %1 characters</source>
        <translation>Cron 表达式最多 %1 个字符</translation>
    </message>
    <message>
        <source>expected 5 fields (minute hour day month weekday), or 6 or 7 (second minute hour day month weekday year), not %1</source>
        <translation>应有 5 个字段（分 时 日 月 星期），或 6 至 7 个字段（秒 分 时 日 月 星期 年），实际为 %1 个</translation>
    </message>
    <message>
        <source>unknown time zone %1; expected a name such as Europe/Berlin or UTC</source>
        <translation>未知的时区 %1；应为 Europe/Berlin 或 UTC 这样的名称</translation>
    </message>
    <message>
        <source>this machine&apos;s time zone has no name; give one, such as Europe/Berlin</source>
        <translation>本机时区没有名称；请指定一个，如 Europe/Berlin</translation>
    </message>
    <message>
        <source>%1 is not a time such as 2027-03-14 07:00 or 2027-03-14T07:00:00Z</source>
        <translation>%1 不是有效的时间，应形如 2027-03-14 07:00 或 2027-03-14T07:00:00Z</translation>
    </message>
    <message>
        <source>%1 does not exist in %2: the clocks skip it</source>
        <translation>%1 在时区 %2 中不存在：时钟调整跳过了该时间</translation>
    </message>
    <message>
        <source>%1 comes twice in %2; add an offset, such as +01:00</source>
        <translation>%1 在时区 %2 中出现两次；请加上时区偏移，如 +01:00</translation>
    </message>
    <message>
        <source>%1 is not an e-mail address</source>
        <translation>%1 不是电子邮件地址</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>must be a URL that starts with https:// or http://</source>
        <translation>必须是以 https:// 或 http:// 开头的 URL</translation>
    </message>
    <message>
        <source>must be smtp://HOST:PORT for STARTTLS, smtps://HOST:PORT for TLS, or smtp+plain://HOST:PORT for neither</source>
        <translation>必须是 smtp://HOST:PORT（STARTTLS）、smtps://HOST:PORT（TLS）或 smtp+plain://HOST:PORT（不加密）</translation>
    </message>
    <message>
        <source>this service takes none; its URL is the secret</source>
        <translation>该服务不使用密钥，其 URL 即为凭据</translation>
    </message>
    <message>
        <source>needs at least 16 characters, to sign with</source>
        <translation>签名至少需要 16 个字符</translation>
    </message>
    <message>
        <source>a login needs both a user and a password</source>
        <translation>登录需要同时提供用户和密码</translation>
    </message>
    <message>
        <source>is for e-mail only</source>
        <translation>仅用于邮件</translation>
    </message>
    <message>
        <source>a login needs STARTTLS or TLS</source>
        <translation>登录需要 STARTTLS 或 TLS</translation>
    </message>
    <message>
        <source>needs an address for the groups&apos; alarms</source>
        <translation>需要一个接收分组告警的地址</translation>
    </message>
    <message>
        <source>must be certificates in PEM, and no key</source>
        <translation>必须是 PEM 证书，且不含私钥</translation>
    </message>
    <message>
        <source>must be at most 12h</source>
        <translation>不能超过 12h</translation>
    </message>
    <message>
        <source>must be cron or every</source>
        <translation>必须是 cron 或 every</translation>
    </message>
    <message>
        <source>must have no comma</source>
        <translation>不能包含逗号</translation>
    </message>
    <message>
        <source>a range runs forwards, for at most a year</source>
        <translation>范围须从前往后，且不超过一年</translation>
    </message>
    <message>
        <source>a calendar has at most %1 days</source>
        <translation>日历最多包含 %1 天</translation>
    </message>
    <message>
        <source>the event %1 has no date that can be read</source>
        <translation>事件 %1 没有可读取的日期</translation>
    </message>
    <message>
        <source>is not one whole iCalendar</source>
        <translation>不是一个完整的 iCalendar</translation>
    </message>
    <message>
        <source>has no dates</source>
        <translation>没有日期</translation>
    </message>
    <message>
        <source>has two dates; write a range as FIRST..LAST, and else one date a line</source>
        <translation>有两个日期；范围请写成 起..止，否则每行一个日期</translation>
    </message>
    <message>
        <source>is before the start date</source>
        <translation>早于开始日期</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>不能超过 %1</translation>
    </message>
    <message>
        <source>differs from that of the cron; give it in the schedule only</source>
        <translation>与 Cron 的时区不同；请只在调度中指定</translation>
    </message>
    <message>
        <source>is this handler&apos;s code, so no parent&apos;s result may go into it</source>
        <translation>是此处理器执行的代码，不能填入父任务的结果</translation>
    </message>
    <message>
        <source>%1 must be one word, without a comma</source>
        <translation>%1 必须是一个词，不含逗号</translation>
    </message>
    <message>
        <source>%1 is among the holidays too</source>
        <translation>%1 同时也在节假日中</translation>
    </message>
    <message>
        <source>%1 is not an offset such as -1d; the units are y, mo, w, d, h, m and s</source>
        <translation>%1 不是 -1d 这样的偏移量；单位有 y、mo、w、d、h、m 和 s</translation>
    </message>
    <message>
        <source>%1 is not a format such as yyyy-MM-dd HH:mm:ss, unix or unixms</source>
        <translation>%1 不是 yyyy-MM-dd HH:mm:ss、unix 或 unixms 这样的格式</translation>
    </message>
    <message>
        <source>%1 is not a placeholder; there are due and result</source>
        <translation>%1 不是占位符；可用的有 due 和 result</translation>
    </message>
    <message>
        <source>%1 is not among the jobs that it waits for</source>
        <translation>%1 不在它等待的任务中</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2027-03-14, with the year first</source>
        <translation>%1 不是 2027-03-14 这样年份在前的日期</translation>
    </message>
</context>
<context>
    <name>carillon::AccountsScreen</name>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>密钥</translation>
    </message>
</context>
<context>
    <name>carillon::AdminWatch</name>
    <message>
        <source>No admin leads, so nothing fires</source>
        <translation>没有主节点，任务不会触发</translation>
    </message>
    <message>
        <source>Admins: %1 of %2</source>
        <translation>调度中心：%1/%2</translation>
    </message>
    <message>
        <source>Admins: %1</source>
        <translation>调度中心：%1</translation>
    </message>
</context>
<context>
    <name>carillon::AdminsView</name>
    <message>
        <source>How far its clock is ahead of the database&apos;s.</source>
        <translation>其时钟比数据库的时钟快多少。</translation>
    </message>
    <message>
        <source>Admins</source>
        <translation>调度中心</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>调度中心</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>时钟偏差</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>主节点</translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Wrong clock</source>
        <translation>时钟不准</translation>
    </message>
    <message>
        <source>Cannot lead</source>
        <translation>无法成为主节点</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>It does not lead while its clock is this far from the database&apos;s.</source>
        <translation>时钟与数据库相差如此之大时，它不会成为主节点。</translation>
    </message>
    <message>
        <source>This console is connected to it.</source>
        <translation>本控制台已连接到它。</translation>
    </message>
</context>
<context>
    <name>carillon::AgendaTable</name>
    <message>
        <source>Next fires</source>
        <translation>即将触发</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>计划时间</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>下次触发</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度计划</translation>
    </message>
    <message>
        <source>Nothing is scheduled.</source>
        <translation>没有计划中的触发。</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmRulesEdit</name>
    <message>
        <source>No limit; or such as 20m</source>
        <translation>不限；或如 20m</translation>
    </message>
    <message>
        <source>No deadline; or such as 26h, or 0 0 7 * * ?</source>
        <translation>无期限；或如 26h、0 0 7 * * ?</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Besides those of its group.</source>
        <translation>在所属分组的渠道之外。</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>运行超过</translation>
    </message>
    <message>
        <source>Success by</source>
        <translation>成功期限</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmWording</name>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>已错过</translation>
    </message>
    <message>
        <source>Running too long</source>
        <translation>运行时间过长</translation>
    </message>
    <message>
        <source>No success in time</source>
        <translation>未按时成功</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Executor down</source>
        <translation>执行器离线</translation>
    </message>
    <message>
        <source>Executor back</source>
        <translation>执行器已恢复</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>已静默</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>未送达</translation>
    </message>
    <message>
        <source>This is a test of an alarm channel</source>
        <translation>这是告警渠道的测试消息</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n due time(s)</source>
        <translation>
            <numerusform>%n 个计划时间</numerusform>
        </translation>
    </message>
    <message>
        <source>not done after %1</source>
        <translation>%1 后仍未完成</translation>
    </message>
    <message>
        <source>no success by %1</source>
        <translation>截至 %1 仍未成功</translation>
    </message>
    <message>
        <source>no heartbeat for %1</source>
        <translation>已有 %1 没有心跳</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>触发方式</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>计划时间</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行 ID</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1，第 %2 次尝试</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>执行器</translation>
    </message>
    <message numerus="yes">
        <source>%n alarm(s)</source>
        <translation>
            <numerusform>%n 条告警</numerusform>
        </translation>
    </message>
    <message>
        <source>End of the log:</source>
        <translation>日志末尾：</translation>
    </message>
    <message>
        <source>%1 more are in the console, under Alarms.</source>
        <translation>另有 %1 条，见控制台的“告警”页。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>分组 %1</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmsPane</name>
    <message>
        <source>Alarms</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>转到对象</translation>
    </message>
    <message>
        <source>Silence…</source>
        <translation>静默…</translation>
    </message>
    <message>
        <source>Show the channels</source>
        <translation>查看渠道</translation>
    </message>
    <message>
        <source>No alarms. They are raised only for jobs that have a channel or an e-mail address.</source>
        <translation>没有告警。只有配置了渠道或邮箱的任务才会产生告警。</translation>
    </message>
    <message>
        <source>Select one alarm.</source>
        <translation>请选择一条告警。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>触发方式</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmsScreen</name>
    <message>
        <source>Deliveries</source>
        <translation>发送记录</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Silences</source>
        <translation>静默</translation>
    </message>
</context>
<context>
    <name>carillon::AuditScreen</name>
    <message>
        <source>User, or group: action: job:</source>
        <translation>用户，或 group: action: job:</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Export the audit</source>
        <translation>导出审计记录</translation>
    </message>
</context>
<context>
    <name>carillon::AuditView</name>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>No entries.</source>
        <translation>没有记录。</translation>
    </message>
    <message>
        <source>Only an administrator sees the audit.</source>
        <translation>只有管理员可以查看审计记录。</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>转到对象</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
</context>
<context>
    <name>carillon::BackfillQuestion</name>
    <message>
        <source>Backfill %1</source>
        <translation>回填 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Also the jobs that come after it</source>
        <translation>同时运行其下游任务</translation>
    </message>
    <message>
        <source>The first fires</source>
        <translation>最早的触发</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>A day or a time, in the job&apos;s zone.</source>
        <translation>日期或时间，按任务的时区。</translation>
    </message>
    <message>
        <source>Up to and including</source>
        <translation>至（含）</translation>
    </message>
    <message>
        <source>Fires at once</source>
        <translation>并发触发数</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>计划时间</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fire(s), the last for %1</source>
        <translation>
            <numerusform>共 %Ln 次触发，最后一次为 %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::BackfillsPane</name>
    <message>
        <source>Backfills</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Show runs</source>
        <translation>显示运行记录</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>取消其余部分</translation>
    </message>
    <message>
        <source>Cancel the backfill of %1</source>
        <translation>取消 %1 的回填</translation>
    </message>
    <message>
        <source>There are no backfills. Start one from a job&apos;s menu.</source>
        <translation>没有回填。可从任务的菜单发起。</translation>
    </message>
    <message>
        <source>Select one backfill.</source>
        <translation>请选择一个回填。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>This backfill has ended.</source>
        <translation>此回填已结束。</translation>
    </message>
</context>
<context>
    <name>carillon::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>carillon::Batch</name>
    <message numerus="yes">
        <source>%n action(s) done</source>
        <translation>
            <numerusform>已完成 %n 项操作</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 failed (see Activity); the first error</source>
        <translation>%2 项中有 %1 项失败（见“操作记录”）；第一个错误</translation>
    </message>
</context>
<context>
    <name>carillon::CalendarQuestion</name>
    <message>
        <source>New calendar</source>
        <translation>新建日历</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>从文件添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>One a line: 2030-01-01, or 2030-10-01..2030-10-07.</source>
        <translation>每行一项：2030-01-01 或 2030-10-01..2030-10-07。</translation>
    </message>
    <message>
        <source>Extra working days</source>
        <translation>调休上班日</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>周末</translation>
    </message>
    <message>
        <source>An iCalendar file, or a list of dates.</source>
        <translation>iCalendar 文件或日期列表。</translation>
    </message>
    <message>
        <source>there is already such a calendar</source>
        <translation>已有同名日历</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
</context>
<context>
    <name>carillon::CalendarsPane</name>
    <message>
        <source>Calendars</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>New calendar…</source>
        <translation>新建日历…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>A calendar tells jobs which days are holidays and which are worked.</source>
        <translation>日历告诉任务哪些天放假、哪些天上班。</translation>
    </message>
    <message>
        <source>Select one calendar.</source>
        <translation>请选择一个日历。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>Extra working days</source>
        <translation>调休上班日</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>周末</translation>
    </message>
    <message>
        <source>Last holiday</source>
        <translation>最后一个节假日</translation>
    </message>
    <message>
        <source>Delete the calendar %1?</source>
        <translation>删除日历 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ChannelQuestion</name>
    <message>
        <source>Edit the channel %1</source>
        <translation>编辑渠道 %1</translation>
    </message>
    <message>
        <source>New channel</source>
        <translation>新建渠道</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>All groups, later ones too</source>
        <translation>所有分组，包括以后新建的</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>DingTalk</source>
        <translation>钉钉</translation>
    </message>
    <message>
        <source>WeCom</source>
        <translation>企业微信</translation>
    </message>
    <message>
        <source>Feishu</source>
        <translation>飞书</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>smtp://HOST:587 for STARTTLS, smtps://HOST:465 for TLS, or smtp+plain://HOST:25.</source>
        <translation>STARTTLS 用 smtp://HOST:587，TLS 用 smtps://HOST:465，或 smtp+plain://HOST:25。</translation>
    </message>
    <message>
        <source>Leave it empty to keep it.</source>
        <translation>留空则保持不变。</translation>
    </message>
    <message>
        <source>It is kept secret, and not shown again.</source>
        <translation>将保密保存，不再显示。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>The user&apos;s password.</source>
        <translation>该用户的密码。</translation>
    </message>
    <message>
        <source>The key that messages are signed with.</source>
        <translation>用于消息签名的密钥。</translation>
    </message>
    <message>
        <source>From</source>
        <comment>e-mail</comment>
        <translation>发件人</translation>
    </message>
    <message>
        <source>To</source>
        <comment>e-mail</comment>
        <translation>收件人</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>告警范围</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>重试间隔</translation>
    </message>
    <message>
        <source>Between two messages. What comes up meanwhile goes into one digest.</source>
        <translation>两条消息之间的间隔。其间的告警合并为一条摘要。</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>证书颁发机构</translation>
    </message>
    <message>
        <source>PEM, for a server that the system does not trust.</source>
        <translation>PEM 格式，用于系统不信任的服务器。</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ChannelsPane</name>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>New channel…</source>
        <translation>新建渠道…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Send a test…</source>
        <translation>发送测试…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>No channels yet, so nobody hears of trouble.</source>
        <translation>还没有渠道，出现问题时无人会收到通知。</translation>
    </message>
    <message>
        <source>Select one channel.</source>
        <translation>请选择一个渠道。</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有分组</translation>
    </message>
    <message>
        <source>jobs&apos; own addresses</source>
        <translation>任务自带的邮箱</translation>
    </message>
    <message>
        <source>Only jobs that name it</source>
        <translation>仅指定它的任务</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>告警范围</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>To</source>
        <comment>e-mail</comment>
        <translation>收件人</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>重试间隔</translation>
    </message>
    <message>
        <source>Send a test to %1</source>
        <translation>向 %1 发送测试</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>The admin sends it through %1, which can take half a minute to fail.</source>
        <translation>调度中心将通过 %1 发送，失败时最多需等待半分钟。</translation>
    </message>
    <message>
        <source>Delete the channel %1?</source>
        <translation>删除渠道 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Alarms that wait for it are not sent.</source>
        <translation>等待该渠道的告警将不再发送。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
</context>
<context>
    <name>carillon::CleanUpQuestion</name>
    <message>
        <source>Clean up the history</source>
        <translation>清理历史记录</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>所有任务</translation>
    </message>
    <message>
        <source>The job %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>The group %1</source>
        <translation>分组 %1</translation>
    </message>
    <message numerus="yes">
        <source>Runs older than %n month(s)</source>
        <translation>
            <numerusform>%n 个月以前的运行记录</numerusform>
        </translation>
    </message>
    <message>
        <source>All but the newest %1</source>
        <translation>除最新 %1 条以外的记录</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有运行记录</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Open fires and the overview&apos;s totals stay. Logs stay on the executors.</source>
        <translation>未结束的触发和概览中的统计会保留。日志仍保留在执行器上。</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)</source>
        <translation>
            <numerusform>移除 %Ln 条运行记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will be removed for good.</source>
        <translation>
            <numerusform>将永久移除 %Ln 条运行记录。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::CommandPalette</name>
    <message>
        <source>Go to or do…</source>
        <translation>跳转或执行命令…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Start with j for jobs, r for a run&apos;s id, e for executors, p for profiles or &gt; for commands, or paste a link.</source>
        <translation>以 j 开头查找任务，r 查找运行 ID，e 查找执行器，p 查找连接配置，&gt; 查找命令；也可以粘贴链接。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>连接配置</translation>
    </message>
    <message>
        <source>Open this link</source>
        <translation>打开此链接</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ConnectPage</name>
    <message>
        <source>Such as Production</source>
        <translation>如：生产环境</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Only for https:// with your own certificate</source>
        <translation>仅用于使用自有证书的 https://</translation>
    </message>
    <message>
        <source>Stay signed in</source>
        <translation>保持登录</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Delete profile…</source>
        <translation>删除连接配置…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>One address, or several with commas between them.</source>
        <translation>一个地址，或以半角逗号分隔的多个地址。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Keeps a token in the system&apos;s keychain, never the password.</source>
        <translation>在系统钥匙串中保存令牌，绝不保存密码。</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>连接配置</translation>
    </message>
    <message>
        <source>Choose a cluster to connect to.</source>
        <translation>请选择要连接的集群。</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新建连接配置</translation>
    </message>
    <message>
        <source>Delete the profile %1?</source>
        <translation>删除连接配置 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Its layout, its saved filters and its sign-in go too. Nothing changes on the admin.</source>
        <translation>其布局、已保存的筛选条件和登录状态将一并删除。调度中心不受影响。</translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation>用户名或密码错误。</translation>
    </message>
    <message>
        <source>The sign-in has ended. Enter your password.</source>
        <translation>登录已失效，请输入密码。</translation>
    </message>
    <message>
        <source>The admin has version %1, and this console %2. Use a console of the admin&apos;s version.</source>
        <translation>调度中心的版本为 %1，而本控制台为 %2。请使用与调度中心版本相同的控制台。</translation>
    </message>
    <message>
        <source>No admin answers at %1 (%2). Check the address, and that the admin is running.</source>
        <translation>%1 上没有调度中心响应（%2）。请检查地址，并确认调度中心正在运行。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2). If it is your own, choose it, or its authority&apos;s, above.</source>
        <translation>%1 的证书不受信任（%2）。如果是您自己的证书，请在上方选择该证书或其颁发机构的证书。</translation>
    </message>
    <message>
        <source>Admin URLs</source>
        <translation>调度中心地址</translation>
    </message>
</context>
<context>
    <name>carillon::Connection</name>
    <message>
        <source>This needs the role %1.</source>
        <translation>此操作需要“%1”角色。</translation>
    </message>
    <message>
        <source>This needs the role %1 in the group %2.</source>
        <translation>此操作需要分组 %2 中的“%1”角色。</translation>
    </message>
    <message>
        <source>There is no connection to the admin.</source>
        <translation>未连接到调度中心。</translation>
    </message>
</context>
<context>
    <name>carillon::ConnectionStatus</name>
    <message>
        <source>Retry now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>重新登录…</translation>
    </message>
    <message>
        <source>Live on %1</source>
        <translation>已连接到 %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>连接已断开</translation>
    </message>
    <message>
        <source>Your sign-in has ended. What you see is %1 old. Your tabs and drafts stay.</source>
        <translation>登录已失效。当前显示的是 %1前的数据。标签页和草稿会保留。</translation>
    </message>
    <message>
        <source>Trying again in %1.</source>
        <translation>将在 %1后重试。</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>%1. What you see is %2 old.</source>
        <translation>%1。当前显示的是 %2前的数据。</translation>
    </message>
</context>
<context>
    <name>carillon::CronPicker</name>
    <message>
        <source>Field of the cron expression</source>
        <translation>Cron 表达式的字段</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>On these days of the month</source>
        <translation>每月的指定日期</translation>
    </message>
    <message>
        <source>On these days of the week</source>
        <translation>每周的指定几天</translation>
    </message>
    <message>
        <source>On the last day of the month</source>
        <translation>每月最后一天</translation>
    </message>
    <message>
        <source>On the last weekday of the month</source>
        <translation>每月最后一个工作日</translation>
    </message>
    <message>
        <source>On the weekday nearest to these days</source>
        <translation>离指定日期最近的工作日</translation>
    </message>
    <message>
        <source>On the month&apos;s first…</source>
        <translation>每月第一个…</translation>
    </message>
    <message>
        <source>On the month&apos;s second…</source>
        <translation>每月第二个…</translation>
    </message>
    <message>
        <source>On the month&apos;s third…</source>
        <translation>每月第三个…</translation>
    </message>
    <message>
        <source>On the month&apos;s fourth…</source>
        <translation>每月第四个…</translation>
    </message>
    <message>
        <source>On the month&apos;s fifth…</source>
        <translation>每月第五个…</translation>
    </message>
    <message>
        <source>On the month&apos;s last…</source>
        <translation>每月最后一个…</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Every year</source>
        <translation>每年</translation>
    </message>
    <message numerus="yes">
        <source>Every %n second(s)</source>
        <translation>
            <numerusform>每 %n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>每 %n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>每 %n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation>
            <numerusform>每 %n 个月</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those chosen below</source>
        <translation>仅限下方所选</translation>
    </message>
</context>
<context>
    <name>carillon::Crontab</name>
    <message>
        <source>%1 can be a user or a program; say whether this is a user&apos;s crontab or the system&apos;s</source>
        <translation>%1 可能是用户，也可能是程序；请指明这是用户的还是系统的 crontab</translation>
    </message>
    <message>
        <source>it is not UTF-8</source>
        <translation>不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>expected five time fields and a command, or NAME=VALUE</source>
        <translation>应为五个时间字段加一条命令，或 名称=值</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the variable %1 is left out</source>
        <translation>已略去变量 %1</translation>
    </message>
    <message>
        <source>of MAILTO, only whole e-mail addresses are kept</source>
        <translation>MAILTO 中只保留完整的电子邮件地址</translation>
    </message>
    <message>
        <source>MAILTO becomes the jobs&apos; e-mail list; their output goes to the log, and is not mailed</source>
        <translation>MAILTO 将成为任务的邮件列表；任务的输出写入日志，不会通过邮件发送</translation>
    </message>
    <message>
        <source>a crontab has five time fields, and this line has more</source>
        <translation>crontab 有五个时间字段，而此行更多</translation>
    </message>
    <message>
        <source>there is no @reboot, so the job runs only by hand</source>
        <translation>不支持 @reboot，因此该任务只能手动运行</translation>
    </message>
    <message>
        <source>expected a user and a command</source>
        <translation>应为用户和命令</translation>
    </message>
    <message>
        <source>the job runs as the executor&apos;s user, and not as %1</source>
        <translation>任务以执行器的用户身份运行，而不是 %1</translation>
    </message>
    <message>
        <source>it has no jobs</source>
        <translation>其中没有任务</translation>
    </message>
    <message>
        <source>the job runs only by hand until it has a schedule: %1</source>
        <translation>在设置计划之前，该任务只能手动运行：%1</translation>
    </message>
    <message>
        <source>cron&apos;s flag %1 is left out</source>
        <translation>已略去 cron 的标志 %1</translation>
    </message>
</context>
<context>
    <name>carillon::CrontabQuestion</name>
    <message>
        <source>Import a crontab</source>
        <translation>导入 crontab</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>根据文件判断</translation>
    </message>
    <message>
        <source>A user&apos;s crontab</source>
        <translation>用户的 crontab</translation>
    </message>
    <message>
        <source>The system&apos;s, with a user before each command</source>
        <translation>系统的，每条命令前有用户名</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>That of the machine on which cron runs.</source>
        <translation>cron 所在机器的时区。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>carillon::CutOverQuestion</name>
    <message>
        <source>Cut over from XXL-JOB</source>
        <translation>从 XXL-JOB 切换</translation>
    </message>
    <message>
        <source>Cut over</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>From XXL-JOB to Carillon</source>
        <translation>从 XXL-JOB 到 Carillon</translation>
    </message>
    <message>
        <source>Back to XXL-JOB</source>
        <translation>切回 XXL-JOB</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有分组</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Stop the jobs in XXL-JOB first, and import once more.</source>
        <translation>请先在 XXL-JOB 中停止这些任务，再导入一次。</translation>
    </message>
    <message numerus="yes">
        <source>Cut over %Ln job(s)</source>
        <translation>
            <numerusform>切换 %Ln 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be stopped.</source>
        <translation>
            <numerusform>将停止 %Ln 个导入的任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be started.</source>
        <translation>
            <numerusform>将启动 %Ln 个导入的任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln due time(s) will be made up.</source>
        <translation>
            <numerusform>将补跑 %Ln 个计划时间。</numerusform>
        </translation>
    </message>
    <message>
        <source>No executor takes the runs of:</source>
        <translation>以下分组没有执行器接收运行：</translation>
    </message>
    <message>
        <source>Go ahead despite the groups named below</source>
        <translation>忽略下面列出的分组问题并继续</translation>
    </message>
    <message>
        <source>Still on in XXL-JOB at the last import:</source>
        <translation>上次导入时在 XXL-JOB 中仍处于启动状态：</translation>
    </message>
</context>
<context>
    <name>carillon::DependencyEdit</name>
    <message>
        <source>Parents</source>
        <translation>父任务</translation>
    </message>
    <message>
        <source>It fires when they have ended.</source>
        <translation>父任务结束后触发。</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>调度类型</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Waits at most</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>For the others, from when the first has ended.</source>
        <translation>从第一个结束时起，等待其余父任务。</translation>
    </message>
</context>
<context>
    <name>carillon::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处更改</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
</context>
<context>
    <name>carillon::EnvironmentEdit</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorTree</name>
    <message>
        <source>Executors</source>
        <translation>执行器</translation>
    </message>
    <message>
        <source>Group or executor</source>
        <translation>分组或执行器</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation>未结束运行</translation>
    </message>
    <message>
        <source>Handlers and notes</source>
        <translation>处理器和备注</translation>
    </message>
    <message>
        <source>No executor</source>
        <translation>无执行器</translation>
    </message>
    <message>
        <source>%1 of %2 serving</source>
        <translation>%1/%2 可用</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>心跳延迟</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>已排空</translation>
    </message>
    <message>
        <source>%1, drained</source>
        <translation>%1，已排空</translation>
    </message>
    <message>
        <source>Executors register themselves</source>
        <translation>执行器自动注册</translation>
    </message>
    <message>
        <source>Fixed addresses</source>
        <translation>固定地址</translation>
    </message>
    <message>
        <source>own token, and the previous one</source>
        <translation>专用令牌，旧令牌仍有效</translation>
    </message>
    <message>
        <source>own token</source>
        <translation>专用令牌</translation>
    </message>
    <message>
        <source>Speaks</source>
        <translation>协议</translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorsScreen</name>
    <message>
        <source>Group, title or address</source>
        <translation>分组、标题或地址</translation>
    </message>
    <message>
        <source>Drain…</source>
        <translation>排空…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>新建分组…</translation>
    </message>
    <message>
        <source>Edit group…</source>
        <translation>编辑分组…</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>删除分组…</translation>
    </message>
    <message>
        <source>New executor token…</source>
        <translation>新建执行器令牌…</translation>
    </message>
    <message>
        <source>Retire the previous token…</source>
        <translation>停用旧令牌…</translation>
    </message>
    <message>
        <source>Use the global token…</source>
        <translation>使用全局令牌…</translation>
    </message>
    <message>
        <source>Show the group&apos;s jobs</source>
        <translation>显示该分组的任务</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选条件</translation>
    </message>
    <message>
        <source>Select one group.</source>
        <translation>请选择一个分组。</translation>
    </message>
    <message>
        <source>The group has only one valid token.</source>
        <translation>该分组只有一个有效令牌。</translation>
    </message>
    <message>
        <source>The group has no token of its own.</source>
        <translation>该分组没有专用令牌。</translation>
    </message>
    <message>
        <source>Select a drained executor.</source>
        <translation>请选择已排空的执行器。</translation>
    </message>
    <message>
        <source>Select an executor that is not drained.</source>
        <translation>请选择未排空的执行器。</translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>No groups yet. An executor makes its group when it registers.</source>
        <translation>暂无分组。执行器注册时会自动创建其分组。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>排空 %1</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message numerus="yes">
        <source>Drain %n executor(s)?</source>
        <translation>
            <numerusform>排空 %n 个执行器？</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排空</translation>
    </message>
    <message>
        <source>A drained executor finishes the runs that it has, and gets no new ones until you resume it.</source>
        <translation>排空后，执行器会完成已有的运行，在恢复之前不再接收新的运行。</translation>
    </message>
    <message>
        <source>Cut over from XXL-JOB…</source>
        <translation>从 XXL-JOB 切换…</translation>
    </message>
</context>
<context>
    <name>carillon::ExportProgress</name>
    <message>
        <source>Export to %1</source>
        <translation>导出到 %1</translation>
    </message>
    <message>
        <source>Fetched so far: %L1</source>
        <translation>已获取：%L1</translation>
    </message>
</context>
<context>
    <name>carillon::FlowChart</name>
    <message>
        <source>No fire in this flow</source>
        <translation>本次流程中未触发</translation>
    </message>
</context>
<context>
    <name>carillon::FlowPane</name>
    <message>
        <source>Run %1, due %2</source>
        <translation>运行 %1，计划于 %2</translation>
    </message>
    <message>
        <source>This job has no parents and no children.</source>
        <translation>此任务没有父任务和子任务。</translation>
    </message>
    <message>
        <source>Only the nearest %1 jobs are shown.</source>
        <translation>仅显示最近的 %1 个任务。</translation>
    </message>
</context>
<context>
    <name>carillon::FreezeQuestion</name>
    <message>
        <source>Even if a freeze holds the job</source>
        <translation>即使任务已被冻结</translation>
    </message>
    <message>
        <source>New freeze</source>
        <translation>新建冻结</translation>
    </message>
    <message>
        <source>Freeze</source>
        <comment>verb</comment>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Except jobs</source>
        <translation>排除任务</translation>
    </message>
    <message>
        <source>Now; or such as 2030-03-14 22:00</source>
        <translation>现在；或如 2030-03-14 22:00</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>With none ticked, all groups.</source>
        <translation>不勾选则为所有分组。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Except labels</source>
        <translation>排除标签</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a duration</comment>
        <translation>时长</translation>
    </message>
    <message>
        <source>Such as 30m, 4h or 2d.</source>
        <translation>如 30m、4h 或 2d。</translation>
    </message>
    <message>
        <source>Held fires</source>
        <translation>被暂缓的触发</translation>
    </message>
    <message>
        <source>Fires that have started go on, and each job stays on or off.</source>
        <translation>已开始的触发会继续，各任务的启停状态不变。</translation>
    </message>
    <message>
        <source>Freeze: %1</source>
        <translation>冻结：%1</translation>
    </message>
</context>
<context>
    <name>carillon::FreezesPane</name>
    <message>
        <source>Freezes</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>New freeze…</source>
        <translation>新建冻结…</translation>
    </message>
    <message>
        <source>Thaw…</source>
        <translation>解冻…</translation>
    </message>
    <message>
        <source>Nothing is frozen.</source>
        <translation>当前没有冻结。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>已计划</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>已无运行</translation>
    </message>
    <message>
        <source>Still running: %1</source>
        <translation>仍在运行：%1</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂缓</translation>
    </message>
    <message>
        <source>On thaw</source>
        <translation>解冻时</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Select one freeze.</source>
        <translation>请选择一个冻结。</translation>
    </message>
    <message>
        <source>End the freeze?</source>
        <translation>结束冻结？</translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>解冻</translation>
    </message>
    <message>
        <source>Held fires</source>
        <translation>被暂缓的触发</translation>
    </message>
    <message>
        <source>Thaw: %1</source>
        <translation>解冻：%1</translation>
    </message>
</context>
<context>
    <name>carillon::GroupBox</name>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
</context>
<context>
    <name>carillon::GroupQuestions</name>
    <message>
        <source>Edit the group %1</source>
        <translation>编辑分组 %1</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新建分组</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The name under which its executors register.</source>
        <translation>执行器注册时使用的名称。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>One a line. If there are none, runs go to the executors that register.</source>
        <translation>每行一个。留空则由自动注册的执行器运行。</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Someone else has just saved this group as follows. Saving again replaces that.</source>
        <translation>其他人刚刚保存了此分组，内容如下。再次保存将覆盖这些内容。</translation>
    </message>
    <message>
        <source>Delete the group %1?</source>
        <translation>删除分组 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Its token, its secrets and the users&apos; roles in it go too. Past runs stay in the history.</source>
        <translation>其令牌、密钥以及用户在其中的角色将一并删除。以往的运行仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>These jobs have to be deleted or moved first:</source>
        <translation>须先删除或移走以下任务：</translation>
    </message>
    <message>
        <source>Give %1 a new executor token</source>
        <translation>为 %1 设置新的执行器令牌</translation>
    </message>
    <message>
        <source>Set token</source>
        <translation>设置令牌</translation>
    </message>
    <message>
        <source>Keep the present token valid until I retire it</source>
        <translation>在我停用之前，保持当前令牌有效</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Leave it empty to have one made.</source>
        <translation>留空则自动生成。</translation>
    </message>
    <message>
        <source>Otherwise the group&apos;s executors get no runs until they have the new one.</source>
        <translation>否则，该分组的执行器在换用新令牌之前不会收到运行。</translation>
    </message>
    <message>
        <source>Set the token of %1</source>
        <translation>设置 %1 的令牌</translation>
    </message>
    <message>
        <source>Retire the previous token of %1?</source>
        <translation>停用 %1 的旧令牌？</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Executors that still use it get no more runs.</source>
        <translation>仍在使用该令牌的执行器将不再收到运行。</translation>
    </message>
    <message>
        <source>Retire the previous token of %1</source>
        <translation>停用 %1 的旧令牌</translation>
    </message>
    <message>
        <source>Remove the own token of %1?</source>
        <translation>移除 %1 的专用令牌？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The group goes back to the global executor token. Executors that use its own get no more runs.</source>
        <translation>该分组将改回使用全局执行器令牌。使用其专用令牌的执行器将不再收到运行。</translation>
    </message>
    <message>
        <source>Remove the token of %1</source>
        <translation>移除 %1 的令牌</translation>
    </message>
</context>
<context>
    <name>carillon::HelpQuestion</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
</context>
<context>
    <name>carillon::HistoryCard</name>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>最近一周</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>最近一个月</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上月</translation>
    </message>
    <message>
        <source>Other period…</source>
        <translation>其他时段…</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Outcomes over time</source>
        <translation>运行结果趋势</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>以表格显示</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Mean delay</source>
        <translation>平均延迟</translation>
    </message>
    <message>
        <source>Longest delay</source>
        <translation>最长延迟</translation>
    </message>
</context>
<context>
    <name>carillon::ImportView</name>
    <message>
        <source>A note for the new versions</source>
        <translation>新版本的备注</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>noun</comment>
        <translation>变更</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Job or group</source>
        <translation>任务或分组</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>重新读取文件</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>With the file</source>
        <translation>应用文件后</translation>
    </message>
    <message>
        <source>Cannot read the file</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>The admin would refuse this file</source>
        <translation>调度中心不会接受此文件</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Nothing was applied, because someone has changed one of these jobs meanwhile. Look through the changes again.</source>
        <translation>其间有人修改了其中的某个任务，因此未应用任何变更。请重新检查变更。</translation>
    </message>
    <message>
        <source>It is not applied</source>
        <translation>未能应用</translation>
    </message>
    <message>
        <source>The file changes nothing.</source>
        <translation>此文件不会带来任何变更。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>New: %L1   Changed: %L2   Unchanged: %L3</source>
        <translation>新增：%L1   修改：%L2   未变：%L3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the first %L1 are listed</source>
        <translation>仅列出前 %L1 项</translation>
    </message>
    <message>
        <source>Delete its groups&apos; other jobs</source>
        <translation>删除这些分组中的其他任务</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleted: %L1</source>
        <translation>删除：%L1</translation>
    </message>
</context>
<context>
    <name>carillon::JobActions</name>
    <message>
        <source>New job</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>编辑任务</translation>
    </message>
    <message>
        <source>Edit script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>Duplicate job</source>
        <translation>创建任务副本</translation>
    </message>
    <message>
        <source>Run once…</source>
        <translation>运行一次…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation>启动或停止</translation>
    </message>
    <message>
        <source>Show runs</source>
        <translation>显示运行记录</translation>
    </message>
    <message>
        <source>Open latest log</source>
        <translation>打开最新日志</translation>
    </message>
    <message>
        <source>Copy link to job</source>
        <translation>复制任务链接</translation>
    </message>
    <message>
        <source>Delete job…</source>
        <translation>删除任务…</translation>
    </message>
    <message>
        <source>Select one job.</source>
        <translation>请选择一个任务。</translation>
    </message>
    <message>
        <source>This job runs a handler.</source>
        <translation>此任务运行的是处理器。</translation>
    </message>
    <message>
        <source>It is on already.</source>
        <translation>任务已处于启动状态。</translation>
    </message>
    <message>
        <source>It is off already.</source>
        <translation>任务已处于停止状态。</translation>
    </message>
    <message>
        <source>Select a job.</source>
        <translation>请选择任务。</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>加载 %1</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>停止 %1</translation>
    </message>
    <message numerus="yes">
        <source>Start %n job(s)?</source>
        <translation>
            <numerusform>启动 %n 个任务？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop %n job(s)?</source>
        <translation>
            <numerusform>停止 %n 个任务？</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 once</source>
        <translation>运行一次 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>As the job&apos;s route decides</source>
        <translation>由任务的路由策略决定</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>执行器</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Run %n job(s) once?</source>
        <translation>
            <numerusform>将 %n 个任务各运行一次？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n job(s)?</source>
        <translation>
            <numerusform>删除 %n 个任务？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>This cannot be undone. Past runs stay in the history.</source>
        <translation>此操作无法撤销。以往的运行仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Open the log of %1</source>
        <translation>打开 %1 的日志</translation>
    </message>
    <message>
        <source>the job has not run yet</source>
        <translation>该任务尚未运行过</translation>
    </message>
    <message>
        <source>Silence alarms…</source>
        <translation>静默告警…</translation>
    </message>
    <message>
        <source>Why did it run, or not?</source>
        <translation>为何运行或未运行？</translation>
    </message>
    <message>
        <source>Backfill…</source>
        <translation>回填…</translation>
    </message>
</context>
<context>
    <name>carillon::JobDetails</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>执行器</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Select one job to see its details.</source>
        <translation>选择一个任务以查看详情。</translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation>此任务尚未运行过。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
</context>
<context>
    <name>carillon::JobEditor</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Their changes</source>
        <translation>对方的更改</translation>
    </message>
    <message>
        <source>A note for this version</source>
        <translation>此版本的备注</translation>
    </message>
    <message>
        <source>Start its schedule</source>
        <translation>启动调度</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation>比较版本</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Decide first whose changes to keep.</source>
        <translation>请先决定保留谁的更改。</translation>
    </message>
    <message>
        <source>Cannot load the job</source>
        <translation>无法加载任务</translation>
    </message>
    <message>
        <source>Someone has deleted this job, or moved it out of your sight. Saving creates it anew.</source>
        <translation>有人已删除此任务，或将其移到了您无权查看的位置。保存将重新创建此任务。</translation>
    </message>
    <message>
        <source>When you began</source>
        <translation>您开始编辑时</translation>
    </message>
    <message>
        <source>As saved by someone else</source>
        <translation>他人保存的内容</translation>
    </message>
    <message>
        <source>Someone else has changed this job while you were editing it. Where you both changed a field or the script, yours would replace theirs.</source>
        <translation>在您编辑期间，其他人修改了此任务。如果双方改动了同一字段或都改动了脚本，您的更改将覆盖对方的更改。</translation>
    </message>
    <message>
        <source>Show their changes</source>
        <translation>显示对方的更改</translation>
    </message>
    <message>
        <source>Add mine to theirs</source>
        <translation>合并我的更改</translation>
    </message>
    <message>
        <source>Discard mine</source>
        <translation>放弃我的更改</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>It is saved, but did not start</source>
        <translation>已保存，但未能启动</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Restore the script of version %1?</source>
        <translation>恢复版本 %1 的脚本？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>It is saved as a new version, so no saved version is lost.</source>
        <translation>脚本将保存为新版本，已保存的版本都不会丢失。</translation>
    </message>
    <message>
        <source>It replaces the script in the editor, and your other unsaved changes are saved with it.</source>
        <translation>它将替换编辑器中的脚本，其他未保存的更改也会一并保存。</translation>
    </message>
    <message>
        <source>Restored the script of version %1</source>
        <translation>恢复了版本 %1 的脚本</translation>
    </message>
</context>
<context>
    <name>carillon::JobExport</name>
    <message>
        <source>Export jobs</source>
        <translation>导出任务</translation>
    </message>
</context>
<context>
    <name>carillon::JobFacets</name>
    <message>
        <source>Filters</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Delete saved filter</source>
        <translation>删除已保存的筛选条件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>已保存的筛选条件</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>保存此筛选条件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>carillon::JobForm</name>
    <message>
        <source>None; or such as 10m</source>
        <translation>不限；或填写如 10m</translation>
    </message>
    <message>
        <source>Also if it may have run after all</source>
        <translation>即使可能已运行过也重试</translation>
    </message>
    <message>
        <source>When late</source>
        <translation>过期时</translation>
    </message>
    <message>
        <source>Grace</source>
        <translation>宽限期</translation>
    </message>
    <message>
        <source>Up to this late, a fire simply runs.</source>
        <translation>延迟不超过此时长的触发照常运行。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Routing and retries</source>
        <translation>路由与重试</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度计划</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Saving creates this group.</source>
        <translation>保存时将创建此分组。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>E-mails</source>
        <translation>邮箱</translation>
    </message>
    <message>
        <source>A handler of the executor</source>
        <translation>执行器中的处理器</translation>
    </message>
    <message>
        <source>Runs</source>
        <comment>what a job runs</comment>
        <translation>运行方式</translation>
    </message>
    <message>
        <source>Write the script in the Script tab.</source>
        <translation>请在“脚本”标签页中编写脚本。</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>Only Carillon executors take variables and a folder.</source>
        <translation>只有 Carillon 执行器支持环境变量和工作目录。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由策略</translation>
    </message>
    <message>
        <source>When busy</source>
        <translation>忙碌时</translation>
    </message>
    <message>
        <source>Fires at once</source>
        <translation>并发触发数</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时时间</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>重试间隔</translation>
    </message>
    <message>
        <source>Before the first retry. It doubles for each further one.</source>
        <translation>首次重试前的等待时间，之后每次翻倍。</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子任务</translation>
    </message>
    <message>
        <source>They fire when this job has succeeded.</source>
        <translation>此任务成功后触发这些子任务。</translation>
    </message>
    <message>
        <source>As the admin is set; or such as 90d</source>
        <translation>沿用调度中心设置；或如 90d</translation>
    </message>
    <message>
        <source>Keep runs</source>
        <translation>运行记录保留</translation>
    </message>
    <message>
        <source>Alarms and history</source>
        <translation>告警与历史</translation>
    </message>
    <message>
        <source>Fill in placeholders</source>
        <translation>替换占位符</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Such as {{due-1d:yyyy-MM-dd}} for the day before, or {{result}} from a parent.</source>
        <translation>例如 {{due-1d:yyyy-MM-dd}} 表示前一天，{{result}} 表示父任务的结果。</translation>
    </message>
</context>
<context>
    <name>carillon::JobListEdit</name>
    <message>
        <source>Find a job to add</source>
        <translation>查找要添加的任务</translation>
    </message>
    <message>
        <source>Remove the selected job</source>
        <translation>移除所选任务</translation>
    </message>
</context>
<context>
    <name>carillon::JobSummary</name>
    <message>
        <source>Open log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation>此任务尚未运行过。</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1（自 %2 起）</translation>
    </message>
    <message>
        <source>Last run: %1, %2</source>
        <translation>上次运行：%1，%2</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由策略</translation>
    </message>
    <message>
        <source>When busy</source>
        <translation>忙碌时</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时时间</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子任务</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度计划</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>即将触发</translation>
    </message>
    <message>
        <source>None while it is off</source>
        <translation>停止期间不会触发</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>运行超过</translation>
    </message>
    <message>
        <source>Success by</source>
        <translation>成功期限</translation>
    </message>
    <message>
        <source>Keep runs</source>
        <translation>运行记录保留</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>父任务</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>错峰</translation>
    </message>
</context>
<context>
    <name>carillon::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度计划</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>下次触发</translation>
    </message>
    <message>
        <source>Last runs</source>
        <translation>最近运行</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Awaits cut-over</source>
        <translation>等待切换</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>在 %1 之后</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>carillon::JobsScreen</name>
    <message>
        <source>Name, or group: is: label: owner: handler:</source>
        <translation>名称，或 group: is: label: owner: handler:</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选条件</translation>
    </message>
    <message>
        <source>Save filter…</source>
        <translation>保存筛选条件…</translation>
    </message>
    <message>
        <source>Export the listed jobs…</source>
        <translation>导出列出的任务…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>No jobs yet.</source>
        <translation>暂无任务。</translation>
    </message>
</context>
<context>
    <name>carillon::LogDownload</name>
    <message>
        <source>the executor no longer has the same log</source>
        <translation>执行器上的日志已不是原来那一份</translation>
    </message>
</context>
<context>
    <name>carillon::LogFinder</name>
    <message>
        <source>Find in the log</source>
        <translation>在日志中查找</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>carillon::LogLine</name>
    <message>
        <source>… a line of %1</source>
        <translation>… 此行共 %1</translation>
    </message>
</context>
<context>
    <name>carillon::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Set or remove a bookmark</source>
        <translation>添加或移除书签</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>转到行…</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation>复制运行记录链接</translation>
    </message>
    <message>
        <source>Go to run</source>
        <translation>转到运行记录</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>保存日志…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation>自动换行</translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation>终止…</translation>
    </message>
    <message>
        <source>Load all</source>
        <translation>全部加载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
    <message>
        <source>the last %1 of %2</source>
        <translation>最后 %1，共 %2</translation>
    </message>
    <message>
        <source>This run has no output.</source>
        <translation>此次运行没有输出。</translation>
    </message>
    <message>
        <source>Waiting for output…</source>
        <translation>正在等待输出…</translation>
    </message>
    <message>
        <source>Cannot read the log</source>
        <translation>无法读取日志</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new line(s)</source>
        <translation>
            <numerusform>新增 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Cannot copy</source>
        <translation>无法复制</translation>
    </message>
</context>
<context>
    <name>carillon::LogView</name>
    <message>
        <source>at most 5,000 lines and 1 MiB can be copied; save the log instead</source>
        <translation>最多只能复制 5,000 行且不超过 1 MiB；请改为保存日志</translation>
    </message>
</context>
<context>
    <name>carillon::MainWindow</name>
    <message>
        <source>Go to or do…</source>
        <translation>跳转或执行命令…</translation>
    </message>
    <message>
        <source>Switch profile…</source>
        <translation>切换连接配置…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Keys and manual</source>
        <translation>快捷键和手册</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>任务(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>No saved profile has the admin %1.</source>
        <translation>已保存的连接配置中都没有调度中心 %1。</translation>
    </message>
</context>
<context>
    <name>carillon::Notifier</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more job(s) in trouble</source>
        <translation>
            <numerusform>%1，另有 %n 个任务异常</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::OutcomeCharts</name>
    <message>
        <source>Outcomes over time</source>
        <translation>运行结果趋势</translation>
    </message>
    <message>
        <source>Shares of the outcomes</source>
        <translation>运行结果占比</translation>
    </message>
    <message>
        <source>Scheduling delay</source>
        <translation>调度延迟</translation>
    </message>
    <message>
        <source>Runs by outcome</source>
        <translation>各结果的运行次数</translation>
    </message>
    <message>
        <source>Delay in sending: mean and longest</source>
        <translation>下发延迟：平均值和最大值</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Delay: %1 on average, %2 at most</source>
        <translation>延迟：平均 %1，最长 %2</translation>
    </message>
</context>
<context>
    <name>carillon::OutputPanes</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>操作记录</translation>
    </message>
    <message>
        <source>What you do here is listed with its result.</source>
        <translation>您的操作及其结果会列在这里。</translation>
    </message>
    <message>
        <source>Open a run to see its log here.</source>
        <translation>打开一条运行记录，即可在此查看其日志。</translation>
    </message>
    <message>
        <source>Close the pane</source>
        <translation>关闭窗格</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>carillon::OverviewScreen</name>
    <message>
        <source>Failing jobs</source>
        <translation>失败的任务</translation>
    </message>
    <message>
        <source>Jobs that missed</source>
        <translation>错过触发的任务</translation>
    </message>
    <message>
        <source>Groups with no executor</source>
        <translation>无执行器的分组</translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation>运行中的任务</translation>
    </message>
    <message>
        <source>Jobs in all</source>
        <translation>任务总数</translation>
    </message>
    <message>
        <source>Executors online</source>
        <translation>在线执行器</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>即将触发</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>当前没有任务在运行。</translation>
    </message>
</context>
<context>
    <name>carillon::PasswordQuestions</name>
    <message>
        <source>Change your password</source>
        <translation>修改密码</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Present password</source>
        <translation>当前密码</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>确认新密码</translation>
    </message>
    <message>
        <source>is not the same as the new password</source>
        <translation>与新密码不一致</translation>
    </message>
    <message>
        <source>Sign in again as %1</source>
        <translation>以 %1 的身份重新登录</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation>用户名或密码错误。</translation>
    </message>
</context>
<context>
    <name>carillon::PeriodQuestion</name>
    <message>
        <source>Choose a period</source>
        <translation>选择时段</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>must be later than the start</source>
        <translation>必须晚于开始时间</translation>
    </message>
</context>
<context>
    <name>carillon::PlanWording</name>
    <message>
        <source>All groups</source>
        <translation>所有分组</translation>
    </message>
    <message>
        <source>%1, labelled %2</source>
        <translation>%1，标签为 %2</translation>
    </message>
    <message>
        <source>%1, except %2</source>
        <translation>%1，排除 %2</translation>
    </message>
    <message>
        <source>%1, unless labelled %2</source>
        <translation>%1，排除标签 %2</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>全部跳过</translation>
    </message>
    <message>
        <source>Run each job&apos;s last</source>
        <translation>各任务运行最后一次</translation>
    </message>
    <message>
        <source>Run them all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>正在取消</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Working days only</source>
        <translation>仅工作日</translation>
    </message>
    <message>
        <source>Days off only</source>
        <translation>仅休息日</translation>
    </message>
    <message>
        <source>Holidays only</source>
        <translation>仅节假日</translation>
    </message>
    <message>
        <source>All but holidays</source>
        <translation>节假日除外</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any of them</source>
        <translation>任意一个</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>成功时</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>失败时</translation>
    </message>
    <message>
        <source>On success or failure</source>
        <translation>成功或失败时</translation>
    </message>
</context>
<context>
    <name>carillon::PlanningScreen</name>
    <message>
        <source>Freezes</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Backfills</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Calendars</source>
        <translation>日历</translation>
    </message>
</context>
<context>
    <name>carillon::ReplaceBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>text</comment>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已替换 %n 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunActions</name>
    <message>
        <source>Open log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>重新运行…</translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation>终止…</translation>
    </message>
    <message>
        <source>Go to job</source>
        <translation>转到任务</translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation>复制运行记录链接</translation>
    </message>
    <message>
        <source>Select one run.</source>
        <translation>请选择一条运行记录。</translation>
    </message>
    <message>
        <source>Select a run.</source>
        <translation>请选择运行记录。</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>此次运行已结束。</translation>
    </message>
    <message>
        <source>run %1 of %2</source>
        <translation>%2 的运行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Kill %n run(s)?</source>
        <translation>
            <numerusform>终止 %n 个运行？</numerusform>
        </translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>A killed run is not retried.</source>
        <translation>被终止的运行不会重试。</translation>
    </message>
    <message>
        <source>A stock XXL-JOB executor cannot kill one run: it ends all of the job&apos;s runs that it has, also queued ones.</source>
        <translation>原版 XXL-JOB 执行器无法单独终止某次运行：它会结束该任务在其上的所有运行，包括排队中的。</translation>
    </message>
    <message>
        <source>Also the other shards and retries of the same fire</source>
        <translation>同时终止同一次触发的其他分片和重试</translation>
    </message>
    <message>
        <source>Record it as lost, without waiting for the executor</source>
        <translation>直接记为丢失，不等待执行器</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>终止 %1</translation>
    </message>
    <message>
        <source>Kill the runs of %1</source>
        <translation>终止 %1 的运行</translation>
    </message>
    <message numerus="yes">
        <source>Kill all runs of %n job(s)?</source>
        <translation>
            <numerusform>终止 %n 个任务的所有运行？</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes every run that is waiting, queued or running. The schedule stays as it is.</source>
        <translation>所有等待中、排队中和正在进行的运行都将终止。调度计划保持不变。</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>重新运行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n fire(s)?</source>
        <translation>
            <numerusform>重新运行 %n 次触发？</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>The job runs as it is now, with that fire&apos;s parameter and due time.</source>
        <translation>任务按当前配置运行，并沿用该次触发的参数和计划时间。</translation>
    </message>
    <message>
        <source>Mark as succeeded…</source>
        <translation>标记为成功…</translation>
    </message>
    <message>
        <source>It has succeeded.</source>
        <translation>它已成功。</translation>
    </message>
    <message>
        <source>Only the shards that did not succeed</source>
        <translation>仅未成功的分片</translation>
    </message>
    <message>
        <source>Mark %1 as succeeded?</source>
        <translation>将%1 标记为成功？</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Nothing runs, the history keeps what happened, and the jobs that come after it go on.</source>
        <translation>不会运行任何内容，历史记录保持原样，下游任务将继续。</translation>
    </message>
    <message>
        <source>Mark %1 as succeeded</source>
        <translation>将%1 标记为成功</translation>
    </message>
</context>
<context>
    <name>carillon::RunDetails</name>
    <message>
        <source>Shards, attempts, parent and children</source>
        <translation>分片、各次尝试及父子任务</translation>
    </message>
    <message>
        <source>Related run</source>
        <translation>相关运行</translation>
    </message>
    <message>
        <source>Select one run to see its story.</source>
        <translation>选择一条运行记录以查看其经过。</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>%1, shard %2 of %3</source>
        <translation>%1，分片 %2（共 %3 片）</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原始运行</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>父任务：%1</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Child: %1</source>
        <translation>子任务：%1</translation>
    </message>
    <message numerus="yes">
        <source>The first of %Ln due time(s), up to %1</source>
        <translation>
            <numerusform>%Ln 个计划时间中的第一个，最后一个为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Due by the schedule</source>
        <translation>按调度计划触发</translation>
    </message>
    <message>
        <source>Started on request</source>
        <translation>手动触发</translation>
    </message>
    <message>
        <source>Due by the schedule, and made up for late</source>
        <translation>按调度计划应触发，过期后补跑</translation>
    </message>
    <message>
        <source>The due time of the fire that this one repeats</source>
        <translation>被重新运行的那次触发的计划时间</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>%2 的运行记录 %1</translation>
    </message>
    <message>
        <source>Routed to %1</source>
        <translation>路由到 %1</translation>
    </message>
    <message>
        <source>Sent to %1, as requested</source>
        <translation>按指定下发到 %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始运行</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1，耗时 %2</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Waits until</source>
        <translation>等待至</translation>
    </message>
    <message>
        <source>Being killed</source>
        <translation>正在终止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Whole fire</source>
        <translation>整次触发</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Job version</source>
        <translation>任务版本</translation>
    </message>
    <message>
        <source>Triggered by XXL-JOB</source>
        <translation>由 XXL-JOB 触发</translation>
    </message>
    <message>
        <source>The due time of its flow; a parent&apos;s end has caused it</source>
        <translation>所属流程的计划时间；由父任务结束触发</translation>
    </message>
    <message>
        <source>A past due time, run by a backfill</source>
        <translation>过去的计划时间，由回填运行</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>carillon::RunGrid</name>
    <message>
        <source>Durations and outcomes of the latest fires</source>
        <translation>最近几次触发的耗时和结果</translation>
    </message>
</context>
<context>
    <name>carillon::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行 ID</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>触发方式</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>计划时间</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>执行器</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>分片/尝试</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Many new runs</source>
        <translation>大量新运行记录</translation>
    </message>
    <message numerus="yes">
        <source>%n new run(s)</source>
        <translation>
            <numerusform>%n 条新运行记录</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunsScreen</name>
    <message>
        <source>Job or run id, or group: is: cause: from: to:</source>
        <translation>任务或运行 ID，或 group: is: cause: from: to:</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选条件</translation>
    </message>
    <message>
        <source>Show only failures</source>
        <translation>仅显示失败</translation>
    </message>
    <message>
        <source>Go to dates…</source>
        <translation>转到日期…</translation>
    </message>
    <message>
        <source>Clean up the history…</source>
        <translation>清理历史记录…</translation>
    </message>
    <message>
        <source>%1+ runs</source>
        <translation>%1+ 条运行记录</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 条运行记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>暂无运行记录。</translation>
    </message>
</context>
<context>
    <name>carillon::ScheduleEdit</name>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>At a fixed rate</source>
        <translation>固定频率</translation>
    </message>
    <message>
        <source>A delay after each end</source>
        <translation>每次结束后固定延迟</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>即将触发</translation>
    </message>
    <message>
        <source>It will not fire.</source>
        <translation>不会触发。</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>调度类型</translation>
    </message>
    <message>
        <source>Second, minute, hour, day, month, day of week and, if you like, year; or five fields as in a crontab.</source>
        <translation>依次为秒、分、时、日、月、星期和可选的年；也可以像 crontab 那样使用五个字段。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m. It counts from when you save.</source>
        <translation>如 30s、15m 或 1h30m。从保存时开始计时。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m.</source>
        <translation>如 30s、15m 或 1h30m。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Such as 2030-03-14 07:00, in your zone.</source>
        <translation>如 2030-03-14 07:00，以您的时区为准。</translation>
    </message>
    <message>
        <source>%1, clocks changed</source>
        <translation>%1，时钟已调整</translation>
    </message>
    <message>
        <source>In the job&apos;s zone</source>
        <translation>任务时区</translation>
    </message>
    <message>
        <source>In your zone</source>
        <translation>您的时区</translation>
    </message>
    <message>
        <source>Only by hand or by a parent</source>
        <translation>仅手动或由父任务触发</translation>
    </message>
</context>
<context>
    <name>carillon::ScheduleWording</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>%1 after each end</source>
        <translation>每次结束 %1后</translation>
    </message>
    <message>
        <source>Once, at %1</source>
        <translation>仅一次，%1</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>months</comment>
        <translation>仅限 %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>years</comment>
        <translation>仅限 %1 年</translation>
    </message>
    <message>
        <source>daily at %1</source>
        <translation>每天 %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>every second</source>
        <translation>每秒</translation>
    </message>
    <message numerus="yes">
        <source>every %n second(s)</source>
        <translation>
            <numerusform>每 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from second %2</source>
        <translation>从第 %2 秒起%1</translation>
    </message>
    <message>
        <source>at second %1</source>
        <translation>第 %1 秒</translation>
    </message>
    <message>
        <source>during minute %1</source>
        <translation>在第 %1 分钟内</translation>
    </message>
    <message>
        <source>hourly at minute %1</source>
        <translation>每小时第 %1 分</translation>
    </message>
    <message>
        <source>at minute %1</source>
        <translation>第 %1 分</translation>
    </message>
    <message>
        <source>every minute</source>
        <translation>每分钟</translation>
    </message>
    <message numerus="yes">
        <source>every %n minute(s)</source>
        <translation>
            <numerusform>每 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from minute %2</source>
        <translation>从第 %2 分起%1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message numerus="yes">
        <source>every %n hour(s)</source>
        <translation>
            <numerusform>每 %n 小时</numerusform>
        </translation>
    </message>
    <message>
        <source>during hour %1</source>
        <translation>在 %1 点的时段内</translation>
    </message>
    <message>
        <source>%1 and also %2</source>
        <translation>%1以及%2</translation>
    </message>
    <message>
        <source>%1, but only %2</source>
        <translation>%1，且须为%2</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation>每月最后一天</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before the last of the month</source>
        <translation>
            <numerusform>每月最后一天之前 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>on the weekday nearest to day %1 of the month</source>
        <translation>每月离 %1 日最近的工作日</translation>
    </message>
    <message>
        <source>on the last weekday of the month</source>
        <translation>每月最后一个工作日</translation>
    </message>
    <message numerus="yes">
        <source>on the weekday nearest to %n day(s) before the last of the month</source>
        <translation>
            <numerusform>离每月最后一天之前 %n 天最近的工作日</numerusform>
        </translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation>每月最后一个%1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>days of the week</comment>
        <translation>每%1</translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation>每月第一个%1</translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation>每月第二个%1</translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation>每月第三个%1</translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation>每月第四个%1</translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation>每月第五个%1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a schedule</comment>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>carillon::SecretsPane</name>
    <message>
        <source>Secrets</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>New secret…</source>
        <translation>新建密钥…</translation>
    </message>
    <message>
        <source>Change value…</source>
        <translation>修改值…</translation>
    </message>
    <message>
        <source>Delete secret…</source>
        <translation>删除密钥…</translation>
    </message>
    <message>
        <source>Secrets need a group with an executor token of its own, which an administrator sets under Executors.</source>
        <translation>分组须有专用的执行器令牌才能使用密钥，管理员可在“执行器”中设置。</translation>
    </message>
    <message>
        <source>Select a secret.</source>
        <translation>请选择密钥。</translation>
    </message>
    <message>
        <source>This group has no secrets. Its scripts would get them as variables, masked in logs.</source>
        <translation>此分组没有密钥。密钥会以环境变量的形式传给其脚本，并在日志中屏蔽。</translation>
    </message>
    <message>
        <source>Set a secret of %1</source>
        <translation>设置 %1 的密钥</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>It cannot be read back. Several lines can be pasted.</source>
        <translation>保存后无法再查看。可以粘贴多行内容。</translation>
    </message>
    <message>
        <source>the group already has this secret; change its value instead</source>
        <translation>该分组已有此密钥；请直接修改其值</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Delete the secret %1 of %2?</source>
        <translation>删除 %2 的密钥 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The group&apos;s scripts no longer get this variable.</source>
        <translation>该分组的脚本将不再获得此变量。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ShowOnce</name>
    <message>
        <source>Copy the token now</source>
        <translation>请立即复制令牌</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>It is shown only this once.</source>
        <translation>令牌仅显示这一次。</translation>
    </message>
</context>
<context>
    <name>carillon::SideBar</name>
    <message>
        <source>Screens</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>执行器</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>计划</translation>
    </message>
</context>
<context>
    <name>carillon::SilenceQuestion</name>
    <message>
        <source>Silence alarms</source>
        <translation>静默告警</translation>
    </message>
    <message>
        <source>Silence</source>
        <comment>verb</comment>
        <translation>静默</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>告警范围</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a duration</comment>
        <translation>时长</translation>
    </message>
    <message>
        <source>Such as 30m, 4h or 2d.</source>
        <translation>如 30m、4h 或 2d。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>They are still recorded. Trouble that outlasts the silence is told when it next shows.</source>
        <translation>告警仍会记录。静默结束后问题若再次出现，将会通知。</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>静默：%1</translation>
    </message>
</context>
<context>
    <name>carillon::SilencesPane</name>
    <message>
        <source>Silences</source>
        <translation>静默</translation>
    </message>
    <message>
        <source>New silence…</source>
        <translation>新建静默…</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>立即结束</translation>
    </message>
    <message>
        <source>Nothing is silenced.</source>
        <translation>没有静默。</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>告警范围</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Select a silence.</source>
        <translation>请选择一个静默。</translation>
    </message>
    <message>
        <source>End the silence: %1</source>
        <translation>结束静默：%1</translation>
    </message>
</context>
<context>
    <name>carillon::Table</name>
    <message>
        <source>Copy rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Cannot load the list</source>
        <translation>无法加载列表</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>按 %1 筛选</translation>
    </message>
    <message>
        <source>Fit columns to the window</source>
        <translation>使列宽适应窗口</translation>
    </message>
    <message>
        <source>Not loaded: no connection.</source>
        <translation>未加载：没有连接。</translation>
    </message>
</context>
<context>
    <name>carillon::TimelineScreen</name>
    <message>
        <source>All groups</source>
        <translation>所有分组</translation>
    </message>
    <message>
        <source>One hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>Six hours</source>
        <translation>6 小时</translation>
    </message>
    <message>
        <source>One day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>One week</source>
        <translation>1 周</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>返回上一视图</translation>
    </message>
    <message>
        <source>Agenda</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show these runs</source>
        <translation>显示这些运行记录</translation>
    </message>
    <message>
        <source>Drag to zoom. Click a name to open it.</source>
        <translation>拖动可缩放，单击名称可打开。</translation>
    </message>
    <message>
        <source>Cannot load the timeline</source>
        <translation>无法加载时间线</translation>
    </message>
</context>
<context>
    <name>carillon::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>No fires in this time</source>
        <translation>此时段内没有触发</translation>
    </message>
    <message>
        <source>Too many runs to draw. Zoom in to see these.</source>
        <translation>运行过多，无法绘制。请放大查看。</translation>
    </message>
    <message>
        <source>The group has more jobs. The agenda lists all.</source>
        <translation>该分组还有更多任务，“日程”中列出了全部。</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1: run %2, %3</source>
        <translation>%1：运行记录 %2，%3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln fire(s)</source>
        <translation>
            <numerusform>%1：%Ln 次触发</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; among them: %2</source>
        <translation>%1；其中包括：%2</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln fire(s) in %1</source>
        <translation>
            <numerusform>每 %1最多触发 %Ln 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::TokensPane</name>
    <message>
        <source>Tokens</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>New token…</source>
        <translation>新建令牌…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>吊销…</translation>
    </message>
    <message>
        <source>No tokens yet.</source>
        <translation>暂无令牌。</translation>
    </message>
    <message>
        <source>Select a token.</source>
        <translation>请选择令牌。</translation>
    </message>
    <message>
        <source>Sign-in from %1</source>
        <translation>来自 %1 的登录</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>权限上限</translation>
    </message>
    <message>
        <source>As the user</source>
        <translation>与用户相同</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>上次使用</translation>
    </message>
    <message>
        <source>New API token</source>
        <translation>新建 API 令牌</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>It never allows more than its user&apos;s roles do.</source>
        <translation>令牌的权限不会超出其用户的角色。</translation>
    </message>
    <message>
        <source>With none ticked, all of the user&apos;s.</source>
        <translation>不勾选则包含该用户的所有分组。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>有效期</translation>
    </message>
    <message>
        <source>Such as 90d; 0 for ever.</source>
        <translation>如 90d；0 表示永久有效。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>吊销 %1</translation>
    </message>
    <message numerus="yes">
        <source>Revoke %n token(s)?</source>
        <translation>
            <numerusform>吊销 %n 个令牌？</numerusform>
        </translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>吊销</translation>
    </message>
    <message>
        <source>Whatever uses them is refused from now on, this console included.</source>
        <translation>此后，使用这些令牌的请求都将被拒绝，本控制台也不例外。</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>expires</comment>
        <translation>永不</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>used</comment>
        <translation>从未</translation>
    </message>
</context>
<context>
    <name>carillon::TroubleTable</name>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No executor</source>
        <translation>无执行器</translation>
    </message>
    <message>
        <source>Job or group</source>
        <translation>任务或分组</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>All is well.</source>
        <translation>一切正常。</translation>
    </message>
</context>
<context>
    <name>carillon::UserQuestion</name>
    <message>
        <source>Edit the user %1</source>
        <translation>编辑用户 %1</translation>
    </message>
    <message>
        <source>New user</source>
        <translation>新建用户</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Administrator of everything</source>
        <translation>全局管理员</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>无权访问</translation>
    </message>
    <message>
        <source>Viewer: sees jobs, runs and logs</source>
        <translation>查看者：可查看任务、运行记录和日志</translation>
    </message>
    <message>
        <source>Operator: also runs, starts, stops and kills</source>
        <translation>操作员：还可运行、启动、停止和终止</translation>
    </message>
    <message>
        <source>Editor: also edits jobs and secrets</source>
        <translation>编辑者：还可编辑任务和密钥</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Leave it empty to keep it. A new one ends the user&apos;s sign-ins.</source>
        <translation>留空则保持不变。设置新密码会使该用户的登录全部失效。</translation>
    </message>
    <message>
        <source>Leave it empty for a user who acts only through API tokens.</source>
        <translation>如果该用户只通过 API 令牌操作，请留空。</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Someone else has just saved this user as follows. Saving again replaces that.</source>
        <translation>其他人刚刚保存了此用户，内容如下。再次保存将覆盖这些内容。</translation>
    </message>
</context>
<context>
    <name>carillon::UsersPane</name>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Name, role or group</source>
        <translation>名称、角色或分组</translation>
    </message>
    <message>
        <source>New user…</source>
        <translation>新建用户…</translation>
    </message>
    <message>
        <source>Edit user…</source>
        <translation>编辑用户…</translation>
    </message>
    <message>
        <source>Delete user…</source>
        <translation>删除用户…</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全局角色</translation>
    </message>
    <message>
        <source>Select one user.</source>
        <translation>请选择一个用户。</translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Only an administrator sees the users.</source>
        <translation>只有管理员可以查看用户。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n user(s)?</source>
        <translation>
            <numerusform>删除 %n 个用户？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Their sign-ins and API tokens end at once.</source>
        <translation>其登录和 API 令牌将立即失效。</translation>
    </message>
</context>
<context>
    <name>carillon::VersionsPane</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>版本号</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Restore this script…</source>
        <translation>恢复此脚本…</translation>
    </message>
    <message>
        <source>Select two versions to compare them with each other.</source>
        <translation>选择两个版本即可相互比较。</translation>
    </message>
    <message>
        <source>Each save makes a version.</source>
        <translation>每次保存都会生成一个版本。</translation>
    </message>
    <message>
        <source>Select one version that has a script.</source>
        <translation>请选择一个含有脚本的版本。</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>编辑器中的内容</translation>
    </message>
</context>
<context>
    <name>carillon::ViewTabs</name>
    <message>
        <source>Discard unsaved changes?</source>
        <translation>放弃未保存的更改？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Move to a window</source>
        <translation>移到独立窗口</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close others</source>
        <translation>关闭其他</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>全部关闭</translation>
    </message>
</context>
<context>
    <name>carillon::WhyQuestion</name>
    <message>
        <source>What became of %1?</source>
        <translation>%1 的情况如何？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The latest; or such as yesterday, 02:30 or 2030-03-14</source>
        <translation>最近一次；或如 yesterday、02:30、2030-03-14</translation>
    </message>
    <message>
        <source>Due time</source>
        <translation>计划时间</translation>
    </message>
    <message>
        <source>In the job&apos;s zone.</source>
        <translation>按任务的时区。</translation>
    </message>
</context>
<context>
    <name>carillon::WhyWording</name>
    <message>
        <source>%1, due %2</source>
        <translation>%1，计划于 %2</translation>
    </message>
    <message>
        <source>%1 then marked it as succeeded (%2)</source>
        <translation>随后 %1 将其标记为成功（%2）</translation>
    </message>
    <message>
        <source>it was run again as run %1, which %2</source>
        <translation>已重新运行，运行 %1 %2</translation>
    </message>
    <message>
        <source>its next fire after that is due %1</source>
        <translation>其后的下一次触发计划于 %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>it is still to come</source>
        <translation>时间未到</translation>
    </message>
    <message>
        <source>it is still to come, and will be held by the freeze %1</source>
        <translation>时间未到，届时将被冻结 %1 暂缓</translation>
    </message>
    <message>
        <source>the calendar %1 leaves out that day</source>
        <translation>日历 %1 排除了这一天</translation>
    </message>
    <message>
        <source>that is before its start date</source>
        <translation>早于其开始日期</translation>
    </message>
    <message>
        <source>that is after its end date</source>
        <translation>晚于其结束日期</translation>
    </message>
    <message>
        <source>the job was off</source>
        <translation>任务当时已停止</translation>
    </message>
    <message>
        <source>the job was stopped by %1 at %2</source>
        <translation>任务已被 %1 于 %2 停止</translation>
    </message>
    <message>
        <source>the job was not created until %1</source>
        <translation>任务直到 %1 才创建</translation>
    </message>
    <message>
        <source>nothing was due then, and neither a parent nor a person fired it</source>
        <translation>当时没有计划，父任务和用户也都未触发它</translation>
    </message>
    <message>
        <source>the history no longer has it</source>
        <translation>历史记录中已没有它</translation>
    </message>
    <message>
        <source>it is about to start</source>
        <translation>即将开始</translation>
    </message>
    <message>
        <source>it has not started (%1)</source>
        <translation>尚未开始（%1）</translation>
    </message>
    <message>
        <source>it was skipped (%1)</source>
        <translation>已跳过（%1）</translation>
    </message>
    <message>
        <source>the job was stopped by %1</source>
        <translation>任务已被 %1 停止</translation>
    </message>
    <message>
        <source>it was missed (%1)</source>
        <translation>已错过（%1）</translation>
    </message>
    <message>
        <source>no admin was firing within the job&apos;s grace</source>
        <translation>宽限期内没有调度中心在触发</translation>
    </message>
    <message>
        <source>was killed by %1</source>
        <translation>被 %1 终止</translation>
    </message>
    <message>
        <source>run %1 %2</source>
        <translation>运行 %1 %2</translation>
    </message>
    <message>
        <source>it started %1, and run %2 %3</source>
        <translation>%1开始，运行 %2 %3</translation>
    </message>
    <message>
        <source>after its parents</source>
        <translation>在父任务之后</translation>
    </message>
    <message>
        <source>as part of a backfill</source>
        <translation>作为回填的一部分</translation>
    </message>
    <message>
        <source>on request</source>
        <translation>应请求</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>准时</translation>
    </message>
    <message>
        <source>%1 late (%2)</source>
        <translation>延迟 %1（%2）</translation>
    </message>
    <message>
        <source>no admin was firing, or it was busy</source>
        <translation>没有调度中心在触发，或其正忙</translation>
    </message>
</context>
<context>
    <name>carillon::WindowEdit</name>
    <message>
        <source>None</source>
        <comment>no calendar</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>None; or such as 2030-03-14</source>
        <translation>无；或如 2030-03-14</translation>
    </message>
    <message>
        <source>None; or such as 10m</source>
        <translation>不限；或填写如 10m</translation>
    </message>
    <message>
        <source>Yours; or such as Europe/Berlin</source>
        <translation>您的时区；或如 Asia/Shanghai</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>错峰</translation>
    </message>
    <message>
        <source>Each fire starts up to this much later, always by the same time.</source>
        <translation>每次触发最多推迟这么久，且推迟量固定不变。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>For its calendar, its dates and its parameter.</source>
        <translation>用于其日历、日期和参数。</translation>
    </message>
</context>
<context>
    <name>carillon::Wording</name>
    <message>
        <source>the group has no executor that answers</source>
        <translation>分组中没有可响应的执行器</translation>
    </message>
    <message>
        <source>asking executors</source>
        <translation>正在询问执行器</translation>
    </message>
    <message>
        <source>every executor is busy with this job</source>
        <translation>所有执行器都在忙于此任务</translation>
    </message>
    <message>
        <source>waiting for an earlier fire to end</source>
        <translation>等待先前的触发结束</translation>
    </message>
    <message>
        <source>waiting to retry</source>
        <translation>等待重试</translation>
    </message>
    <message>
        <source>late due times, to be run in turn</source>
        <translation>过期的触发，将依次补跑</translation>
    </message>
    <message>
        <source>the executor&apos;s queue for this job is full</source>
        <translation>执行器上此任务的队列已满</translation>
    </message>
    <message>
        <source>waiting for a run of the older script to end</source>
        <translation>等待旧脚本的运行结束</translation>
    </message>
    <message>
        <source>queued on the executor</source>
        <translation>在执行器上排队</translation>
    </message>
    <message>
        <source>the job was still busy</source>
        <translation>任务当时仍在忙碌</translation>
    </message>
    <message>
        <source>too many fires were waiting</source>
        <translation>等待中的触发过多</translation>
    </message>
    <message>
        <source>the job was stopped</source>
        <translation>任务已停止</translation>
    </message>
    <message>
        <source>later than the job&apos;s grace allows</source>
        <translation>超出了任务的宽限期</translation>
    </message>
    <message>
        <source>it never reached the executor</source>
        <translation>未能送达执行器</translation>
    </message>
    <message>
        <source>the result of the attempt before came after all</source>
        <translation>上一次尝试的结果最终已送达</translation>
    </message>
    <message>
        <source>the executor refused it</source>
        <translation>被执行器拒绝</translation>
    </message>
    <message>
        <source>killed on request</source>
        <translation>按请求终止</translation>
    </message>
    <message>
        <source>replaced by a newer fire</source>
        <translation>被更新的触发取代</translation>
    </message>
    <message>
        <source>the executor was stopped</source>
        <translation>执行器已停止</translation>
    </message>
    <message>
        <source>the executor is gone</source>
        <translation>执行器已失联</translation>
    </message>
    <message>
        <source>the executor restarted</source>
        <translation>执行器已重启</translation>
    </message>
    <message>
        <source>the executor is idle and sent no result</source>
        <translation>执行器空闲，但未返回结果</translation>
    </message>
    <message>
        <source>it is not known whether the executor got it</source>
        <translation>无法确定执行器是否已收到</translation>
    </message>
    <message>
        <source>%1 due times up to %2</source>
        <translation>%1 个计划时间，截至 %2</translation>
    </message>
    <message>
        <source>the result came after the fire had been given up as lost</source>
        <translation>结果送达时，该次触发已被判定为丢失</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>正在终止</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>shard %1 of %2</source>
        <translation>分片 %1（共 %2 片）</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>kill one run alone</source>
        <translation>单独终止一次运行</translation>
    </message>
    <message>
        <source>take variables and secrets</source>
        <translation>接收变量和密钥</translation>
    </message>
    <message>
        <source>refuse a repeated run</source>
        <translation>拒绝重复的运行</translation>
    </message>
    <message>
        <source>run scripts</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>run Groovy</source>
        <translation>运行 Groovy</translation>
    </message>
    <message>
        <source>Cannot: %1</source>
        <translation>不能：%1</translation>
    </message>
    <message>
        <source>its calendar leaves out that day</source>
        <translation>其日历排除了这一天</translation>
    </message>
    <message>
        <source>outside its start and end dates</source>
        <translation>不在起止日期之内</translation>
    </message>
    <message>
        <source>waiting out its jitter</source>
        <translation>错峰等待</translation>
    </message>
    <message>
        <source>held by a freeze</source>
        <translation>因冻结而暂缓</translation>
    </message>
    <message>
        <source>waiting for its parents</source>
        <translation>等待父任务</translation>
    </message>
    <message>
        <source>its parents did not end as it needs</source>
        <translation>父任务的结果不符合要求</translation>
    </message>
    <message>
        <source>its parents did not end in time</source>
        <translation>父任务未及时结束</translation>
    </message>
    <message>
        <source>this shard had already succeeded</source>
        <translation>此分片此前已成功</translation>
    </message>
    <message>
        <source>marked as succeeded</source>
        <translation>已标记为成功</translation>
    </message>
    <message>
        <source>the backfill was cancelled</source>
        <translation>回填已取消</translation>
    </message>
    <message>
        <source>the calendar %1 leaves out that day</source>
        <translation>日历 %1 排除了这一天</translation>
    </message>
    <message>
        <source>held by freeze %1, %2</source>
        <translation>因冻结 %1（%2）而暂缓</translation>
    </message>
    <message>
        <source>marked as succeeded by %1</source>
        <translation>已由 %1 标记为成功</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>it waited in vain for %1</source>
        <translation>未等到 %1</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>正在等待</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>已成功</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>已失败</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>was killed</source>
        <translation>已被终止</translation>
    </message>
    <message>
        <source>was lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>was skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>was missed</source>
        <translation>已错过</translation>
    </message>
</context>
<context>
    <name>carillon::Words</name>
    <message>
        <source>Pending</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>已错过</translation>
    </message>
    <message>
        <source>On</source>
        <translation>已启动</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已离线</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>定时调度</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Parent job</source>
        <translation>父任务</translation>
    </message>
    <message>
        <source>Misfire</source>
        <translation>过期补跑</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>查看者</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑者</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后一个</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Consistent hash</source>
        <translation>一致性哈希</translation>
    </message>
    <message>
        <source>Least often used</source>
        <translation>最不经常使用</translation>
    </message>
    <message>
        <source>Least recently used</source>
        <translation>最近最久未使用</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>Busy-over</source>
        <translation>忙碌转移</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>分片广播</translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s first executor.</source>
        <translation>每次运行都交给分组中的第一个执行器。</translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s last executor.</source>
        <translation>每次运行都交给分组中的最后一个执行器。</translation>
    </message>
    <message>
        <source>The executors take turns.</source>
        <translation>各执行器轮流运行。</translation>
    </message>
    <message>
        <source>Each run goes to an executor picked at random.</source>
        <translation>每次运行都交给随机选出的执行器。</translation>
    </message>
    <message>
        <source>The job keeps to one executor, and jobs spread over all.</source>
        <translation>同一任务始终交给同一个执行器，不同任务分散到各执行器。</translation>
    </message>
    <message>
        <source>Each run goes to the executor that has had this job least often.</source>
        <translation>每次都交给运行此任务次数最少的执行器。</translation>
    </message>
    <message>
        <source>Each run goes to the executor that has waited longest for this job.</source>
        <translation>每次都交给最久没有运行此任务的执行器。</translation>
    </message>
    <message>
        <source>Each run goes to the first executor that answers.</source>
        <translation>每次运行都交给第一个有响应的执行器。</translation>
    </message>
    <message>
        <source>Each run goes to the first executor that is not busy with this job.</source>
        <translation>每次运行都交给第一个未忙于此任务的执行器。</translation>
    </message>
    <message>
        <source>Every executor gets a run, each with its own shard number.</source>
        <translation>每个执行器各运行一次，各有自己的分片序号。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>A new fire waits until the earlier one has ended.</source>
        <translation>新的触发会等待先前的触发结束。</translation>
    </message>
    <message>
        <source>A new fire is recorded as skipped.</source>
        <translation>新的触发会记为已跳过。</translation>
    </message>
    <message>
        <source>A new fire kills the earlier one.</source>
        <translation>新的触发会终止先前的触发。</translation>
    </message>
    <message>
        <source>Fire once</source>
        <translation>补跑一次</translation>
    </message>
    <message>
        <source>Fire all</source>
        <translation>全部补跑</translation>
    </message>
    <message>
        <source>Due times later than the grace are recorded as missed.</source>
        <translation>超出宽限期的触发记为已错过。</translation>
    </message>
    <message>
        <source>One run makes up for all due times later than the grace.</source>
        <translation>超出宽限期的所有触发只补跑一次。</translation>
    </message>
    <message>
        <source>Every late due time is run, in turn.</source>
        <translation>每次过期的触发都会依次补跑。</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Failed to sign in</source>
        <translation>登录失败</translation>
    </message>
    <message>
        <source>Created user</source>
        <translation>创建用户</translation>
    </message>
    <message>
        <source>Changed user</source>
        <translation>修改用户</translation>
    </message>
    <message>
        <source>Deleted user</source>
        <translation>删除用户</translation>
    </message>
    <message>
        <source>Changed password</source>
        <translation>修改密码</translation>
    </message>
    <message>
        <source>Created token</source>
        <translation>创建令牌</translation>
    </message>
    <message>
        <source>Revoked token</source>
        <translation>吊销令牌</translation>
    </message>
    <message>
        <source>Created group</source>
        <translation>创建分组</translation>
    </message>
    <message>
        <source>Changed group</source>
        <translation>修改分组</translation>
    </message>
    <message>
        <source>Deleted group</source>
        <translation>删除分组</translation>
    </message>
    <message>
        <source>Set group token</source>
        <translation>设置分组令牌</translation>
    </message>
    <message>
        <source>Retired group token</source>
        <translation>停用分组旧令牌</translation>
    </message>
    <message>
        <source>Removed group token</source>
        <translation>移除分组令牌</translation>
    </message>
    <message>
        <source>Drained executor</source>
        <translation>排空执行器</translation>
    </message>
    <message>
        <source>Resumed executor</source>
        <translation>恢复执行器</translation>
    </message>
    <message>
        <source>Set secret</source>
        <translation>设置密钥</translation>
    </message>
    <message>
        <source>Deleted secret</source>
        <translation>删除密钥</translation>
    </message>
    <message>
        <source>Forgot all secrets</source>
        <translation>清除所有密钥</translation>
    </message>
    <message>
        <source>Created job</source>
        <translation>创建任务</translation>
    </message>
    <message>
        <source>Changed job</source>
        <translation>修改任务</translation>
    </message>
    <message>
        <source>Started job</source>
        <translation>启动任务</translation>
    </message>
    <message>
        <source>Stopped job</source>
        <translation>停止任务</translation>
    </message>
    <message>
        <source>Deleted job</source>
        <translation>删除任务</translation>
    </message>
    <message>
        <source>Ran job</source>
        <translation>运行任务</translation>
    </message>
    <message>
        <source>Killed run</source>
        <translation>终止运行</translation>
    </message>
    <message>
        <source>Cleaned up history</source>
        <translation>清理历史记录</translation>
    </message>
    <message>
        <source>The input is not valid</source>
        <translation>输入无效</translation>
    </message>
    <message>
        <source>It does not exist</source>
        <translation>对象不存在</translation>
    </message>
    <message>
        <source>It conflicts with the present state</source>
        <translation>与当前状态冲突</translation>
    </message>
    <message>
        <source>The sign-in is not valid</source>
        <translation>登录无效</translation>
    </message>
    <message>
        <source>You lack the right to do this</source>
        <translation>您无权执行此操作</translation>
    </message>
    <message>
        <source>Too many tries; wait a little</source>
        <translation>尝试次数过多，请稍后再试</translation>
    </message>
    <message>
        <source>It is too large</source>
        <translation>内容过大</translation>
    </message>
    <message>
        <source>The server cannot serve now</source>
        <translation>服务器暂时无法提供服务</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>无法连接到服务器</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>服务器的证书不受信任</translation>
    </message>
    <message>
        <source>There was no reply, so it may or may not have happened</source>
        <translation>未收到响应，无法确定操作是否已生效</translation>
    </message>
    <message>
        <source>The reply makes no sense</source>
        <translation>无法解析响应</translation>
    </message>
    <message>
        <source>The storage has failed</source>
        <translation>存储出现故障</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>MMM d, HH:mm:ss</source>
        <translation>M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>MMM d yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a time to come</comment>
        <translation>%1后</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Imported from XXL-JOB</source>
        <translation>从 XXL-JOB 导入</translation>
    </message>
    <message>
        <source>Performed a cut-over</source>
        <translation>执行了切换</translation>
    </message>
    <message>
        <source>Created channel</source>
        <translation>创建渠道</translation>
    </message>
    <message>
        <source>Changed channel</source>
        <translation>修改渠道</translation>
    </message>
    <message>
        <source>Deleted channel</source>
        <translation>删除渠道</translation>
    </message>
    <message>
        <source>Silenced alarms</source>
        <translation>静默告警</translation>
    </message>
    <message>
        <source>Ended silence</source>
        <translation>结束静默</translation>
    </message>
    <message>
        <source>Restored backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Backfill</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Saved calendar</source>
        <translation>保存日历</translation>
    </message>
    <message>
        <source>Deleted calendar</source>
        <translation>删除日历</translation>
    </message>
    <message>
        <source>Froze jobs</source>
        <translation>冻结任务</translation>
    </message>
    <message>
        <source>Thawed jobs</source>
        <translation>解冻任务</translation>
    </message>
    <message>
        <source>Started backfill</source>
        <translation>开始回填</translation>
    </message>
    <message>
        <source>Cancelled backfill</source>
        <translation>取消回填</translation>
    </message>
    <message>
        <source>Marked as succeeded</source>
        <translation>标记为成功</translation>
    </message>
</context>
<context>
    <name>carillon::Workspace</name>
    <message>
        <source>You will not stay signed in, because the system&apos;s keychain did not take the token (%1).</source>
        <translation>系统钥匙串未能保存令牌（%1），因此无法保持登录。</translation>
    </message>
    <message>
        <source>Import a job file…</source>
        <translation>导入任务文件…</translation>
    </message>
    <message>
        <source>Import a job file</source>
        <translation>导入任务文件</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>修改密码…</translation>
    </message>
    <message>
        <source>Export all jobs…</source>
        <translation>导出所有任务…</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Notify me of failures</source>
        <translation>失败时通知我</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>下一个窗格</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Filter or find</source>
        <translation>筛选或查找</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Narrow or widen the side bar</source>
        <translation>收起或展开侧边栏</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n action(s) not yet sent?</source>
        <translation>
            <numerusform>放弃 %n 个尚未发送的操作？</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Admins</source>
        <translation>调度中心</translation>
    </message>
    <message>
        <source>Import a crontab…</source>
        <translation>导入 crontab…</translation>
    </message>
    <message>
        <source>Import a crontab</source>
        <translation>导入 crontab</translation>
    </message>
</context>
</TS>
