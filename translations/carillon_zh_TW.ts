<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Problem</name>
    <message>
        <source>has %1 entries; the limit is %2</source>
        <translation>有 %1 個項目，上限為 %2</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 重複列出</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不可空白</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>篩選條件</translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation>未知的%1 %2；是否要輸入 %3？</translation>
    </message>
    <message>
        <source>unknown %1 %2; expected one of %3</source>
        <translation>未知的%1 %2；應為下列其中之一：%3</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 不是 %2 到 %3 之間的整數</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 is not a duration; give a unit (ms, s, m, h or d), as in 30s or 1h30m</source>
        <translation>%1 不是有效的時間長度；請加上單位（ms、s、m、h 或 d），例如 30s 或 1h30m</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2</source>
        <translation>%1 超過上限 %2</translation>
    </message>
    <message>
        <source>has %1 characters; the limit is %2</source>
        <translation>有 %1 個字元，上限為 %2</translation>
    </message>
    <message>
        <source>must be one line, without control characters</source>
        <translation>必須為單行，且不含控制字元</translation>
    </message>
    <message>
        <source>has %1 bytes; the limit is %2</source>
        <translation>有 %1 個位元組，上限為 %2</translation>
    </message>
    <message>
        <source>must be text, without NUL characters</source>
        <translation>必須是文字，且不含 NUL 字元</translation>
    </message>
    <message>
        <source>%1 must have no slash, and no space at either end</source>
        <translation>%1 不可含有斜線，頭尾也不可有空格</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>不可小於 %1</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>必須介於 %1 到 %2 之間</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>內容是空的</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 重複定義</translation>
    </message>
    <message>
        <source>%1 is not an address such as %2</source>
        <translation>%1 不是有效的位址，格式應如 %2</translation>
    </message>
    <message>
        <source>must not start with a bracket</source>
        <translation>不可以括號開頭</translation>
    </message>
    <message>
        <source>a variable&apos;s name has letters, digits and _, and no digit first</source>
        <translation>變數名稱只能包含字母、數字和 _，且開頭不可為數字</translation>
    </message>
    <message>
        <source>names that start with CARILLON_ are set by the executor</source>
        <translation>以 CARILLON_ 開頭的變數由執行器設定</translation>
    </message>
    <message>
        <source>give either a script or a handler</source>
        <translation>請指定指令碼或處理常式，兩者擇一</translation>
    </message>
    <message>
        <source>must be at most 24d</source>
        <translation>不可超過 24d</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form</source>
        <translation>%1 中沒有 PEM 格式的憑證</translation>
    </message>
    <message>
        <source>second</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>分鐘</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小時</translation>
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
        <translation>1-7（1 為週日）、SUN-SAT、?，或單獨指定一天，例如 FRIL 或 MON#1 至 MON#5</translation>
    </message>
    <message>
        <source>0-7 (0 and 7 are Sunday), SUN-SAT, or alone one day such as FRIL or MON#1 to MON#5</source>
        <translation>0-7（0 和 7 為週日）、SUN-SAT，或單獨指定一天，例如 FRIL 或 MON#1 至 MON#5</translation>
    </message>
    <message>
        <source>year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>%1 field: %2</source>
        <translation>%1欄位：%2</translation>
    </message>
    <message>
        <source>%1 is not allowed; use %2, with * , - and /</source>
        <translation>不允許使用 %1；請使用 %2，可搭配 * , - 和 /</translation>
    </message>
    <message>
        <source>the step in %1 must be from 1 to %2</source>
        <translation>%1 中的間隔值必須介於 1 到 %2 之間</translation>
    </message>
    <message>
        <source>the range %1 ends before it starts</source>
        <translation>範圍 %1 的終點早於起點</translation>
    </message>
    <message>
        <source>day of month and day of week fields: only one of them may be ?</source>
        <translation>日期和星期欄位：只能有一個是 ?</translation>
    </message>
    <message>
        <source>day of month and day of week fields: give one of them, and ? for the other</source>
        <translation>日期和星期欄位：請指定其中一個，另一個填入 ?</translation>
    </message>
    <message>
        <source>nickname</source>
        <translation>別名</translation>
    </message>
    <message>
        <source>a cron expression may have at most %1 characters</source>
        <translation>Cron 運算式最多 %1 個字元</translation>
    </message>
    <message>
        <source>expected 5 fields (minute hour day month weekday), or 6 or 7 (second minute hour day month weekday year), not %1</source>
        <translation>應有 5 個欄位（分 時 日 月 星期），或 6 至 7 個欄位（秒 分 時 日 月 星期 年），實際為 %1 個</translation>
    </message>
    <message>
        <source>unknown time zone %1; expected a name such as Europe/Berlin or UTC</source>
        <translation>未知的時區 %1；應為 Europe/Berlin 或 UTC 之類的名稱</translation>
    </message>
    <message>
        <source>this machine&apos;s time zone has no name; give one, such as Europe/Berlin</source>
        <translation>本機時區沒有名稱；請指定一個，例如 Europe/Berlin</translation>
    </message>
    <message>
        <source>%1 is not a time such as 2027-03-14 07:00 or 2027-03-14T07:00:00Z</source>
        <translation>%1 不是有效的時間，格式應如 2027-03-14 07:00 或 2027-03-14T07:00:00Z</translation>
    </message>
    <message>
        <source>%1 does not exist in %2: the clocks skip it</source>
        <translation>%1 在時區 %2 中不存在：時鐘調整跳過了這個時間</translation>
    </message>
    <message>
        <source>%1 comes twice in %2; add an offset, such as +01:00</source>
        <translation>%1 在時區 %2 中出現兩次；請加上時差，例如 +01:00</translation>
    </message>
    <message>
        <source>%1 is not an e-mail address</source>
        <translation>%1 不是電子郵件地址</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>must be a URL that starts with https:// or http://</source>
        <translation>必須是以 https:// 或 http:// 開頭的 URL</translation>
    </message>
    <message>
        <source>must be smtp://HOST:PORT for STARTTLS, smtps://HOST:PORT for TLS, or smtp+plain://HOST:PORT for neither</source>
        <translation>必須是 smtp://HOST:PORT（STARTTLS）、smtps://HOST:PORT（TLS）或 smtp+plain://HOST:PORT（不加密）</translation>
    </message>
    <message>
        <source>this service takes none; its URL is the secret</source>
        <translation>此服務不使用密鑰，其 URL 即為憑據</translation>
    </message>
    <message>
        <source>needs at least 16 characters, to sign with</source>
        <translation>簽署至少需要 16 個字元</translation>
    </message>
    <message>
        <source>a login needs both a user and a password</source>
        <translation>登入需要同時提供使用者和密碼</translation>
    </message>
    <message>
        <source>is for e-mail only</source>
        <translation>僅用於電子郵件</translation>
    </message>
    <message>
        <source>a login needs STARTTLS or TLS</source>
        <translation>登入需要 STARTTLS 或 TLS</translation>
    </message>
    <message>
        <source>needs an address for the groups&apos; alarms</source>
        <translation>需要一個接收群組警示的位址</translation>
    </message>
    <message>
        <source>must be certificates in PEM, and no key</source>
        <translation>必須是 PEM 憑證，且不含私鑰</translation>
    </message>
    <message>
        <source>must be at most 12h</source>
        <translation>不能超過 12h</translation>
    </message>
    <message>
        <source>must be cron or every</source>
        <translation>必須是 cron 或 every</translation>
    </message>
    <message>
        <source>must have no comma</source>
        <translation>不能包含逗號</translation>
    </message>
    <message>
        <source>a range runs forwards, for at most a year</source>
        <translation>範圍須由前往後，且不超過一年</translation>
    </message>
    <message>
        <source>a calendar has at most %1 days</source>
        <translation>行事曆最多包含 %1 天</translation>
    </message>
    <message>
        <source>the event %1 has no date that can be read</source>
        <translation>事件 %1 沒有可讀取的日期</translation>
    </message>
    <message>
        <source>is not one whole iCalendar</source>
        <translation>不是一個完整的 iCalendar</translation>
    </message>
    <message>
        <source>has no dates</source>
        <translation>沒有日期</translation>
    </message>
    <message>
        <source>has two dates; write a range as FIRST..LAST, and else one date a line</source>
        <translation>有兩個日期；範圍請寫成 起..止，否則每行一個日期</translation>
    </message>
    <message>
        <source>is before the start date</source>
        <translation>早於開始日期</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>不能超過 %1</translation>
    </message>
    <message>
        <source>differs from that of the cron; give it in the schedule only</source>
        <translation>與 Cron 的時區不同；請只在排程中指定</translation>
    </message>
    <message>
        <source>is this handler&apos;s code, so no parent&apos;s result may go into it</source>
        <translation>是此處理常式執行的程式碼，不能填入父任務的結果</translation>
    </message>
    <message>
        <source>%1 must be one word, without a comma</source>
        <translation>%1 必須是一個詞，不含逗號</translation>
    </message>
    <message>
        <source>%1 is among the holidays too</source>
        <translation>%1 同時也在假日中</translation>
    </message>
    <message>
        <source>%1 is not an offset such as -1d; the units are y, mo, w, d, h, m and s</source>
        <translation>%1 不是 -1d 這樣的位移；單位有 y、mo、w、d、h、m 和 s</translation>
    </message>
    <message>
        <source>%1 is not a format such as yyyy-MM-dd HH:mm:ss, unix or unixms</source>
        <translation>%1 不是 yyyy-MM-dd HH:mm:ss、unix 或 unixms 這樣的格式</translation>
    </message>
    <message>
        <source>%1 is not a placeholder; there are due and result</source>
        <translation>%1 不是預留位置；可用的有 due 和 result</translation>
    </message>
    <message>
        <source>%1 is not among the jobs that it waits for</source>
        <translation>%1 不在它等待的任務中</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2027-03-14, with the year first</source>
        <translation>%1 不是 2027-03-14 這樣年份在前的日期</translation>
    </message>
</context>
<context>
    <name>carillon::AccountsScreen</name>
    <message>
        <source>Users</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>權杖</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>機密</translation>
    </message>
</context>
<context>
    <name>carillon::AdminWatch</name>
    <message>
        <source>No admin leads, so nothing fires</source>
        <translation>沒有主節點，任務不會觸發</translation>
    </message>
    <message>
        <source>Admins: %1 of %2</source>
        <translation>排程中心：%1/%2</translation>
    </message>
    <message>
        <source>Admins: %1</source>
        <translation>排程中心：%1</translation>
    </message>
</context>
<context>
    <name>carillon::AdminsView</name>
    <message>
        <source>How far its clock is ahead of the database&apos;s.</source>
        <translation>其時鐘比資料庫的時鐘快多少。</translation>
    </message>
    <message>
        <source>Admins</source>
        <translation>排程中心</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>排程中心</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>時鐘偏差</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>主節點</translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation>備援</translation>
    </message>
    <message>
        <source>Wrong clock</source>
        <translation>時鐘不準</translation>
    </message>
    <message>
        <source>Cannot lead</source>
        <translation>無法成為主節點</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>無回應</translation>
    </message>
    <message>
        <source>It does not lead while its clock is this far from the database&apos;s.</source>
        <translation>時鐘與資料庫相差如此之大時，它不會成為主節點。</translation>
    </message>
    <message>
        <source>This console is connected to it.</source>
        <translation>本主控台已連線到它。</translation>
    </message>
</context>
<context>
    <name>carillon::AgendaTable</name>
    <message>
        <source>Next fires</source>
        <translation>即將觸發</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>預定時間</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>下次觸發</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Nothing is scheduled.</source>
        <translation>沒有已排定的觸發。</translation>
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
        <translation>無期限；或如 26h、0 0 7 * * ?</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Besides those of its group.</source>
        <translation>在所屬群組的管道之外。</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>執行超過</translation>
    </message>
    <message>
        <source>Success by</source>
        <translation>成功期限</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>時區</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmWording</name>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>逾時</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>遺失</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>已錯過</translation>
    </message>
    <message>
        <source>Running too long</source>
        <translation>執行時間過長</translation>
    </message>
    <message>
        <source>No success in time</source>
        <translation>未按時成功</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢復</translation>
    </message>
    <message>
        <source>Executor down</source>
        <translation>執行器離線</translation>
    </message>
    <message>
        <source>Executor back</source>
        <translation>執行器已恢復</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>測試</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等候中</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已傳送</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>已靜音</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>未送達</translation>
    </message>
    <message>
        <source>This is a test of an alarm channel</source>
        <translation>這是警示管道的測試訊息</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n due time(s)</source>
        <translation>
            <numerusform>%n 個預定時間</numerusform>
        </translation>
    </message>
    <message>
        <source>not done after %1</source>
        <translation>%1 後仍未完成</translation>
    </message>
    <message>
        <source>no success by %1</source>
        <translation>截至 %1 仍未成功</translation>
    </message>
    <message>
        <source>no heartbeat for %1</source>
        <translation>已有 %1 沒有心跳</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>觸發方式</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>預定時間</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行 ID</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1，第 %2 次嘗試</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>執行器</translation>
    </message>
    <message numerus="yes">
        <source>%n alarm(s)</source>
        <translation>
            <numerusform>%n 則警示</numerusform>
        </translation>
    </message>
    <message>
        <source>End of the log:</source>
        <translation>日誌結尾：</translation>
    </message>
    <message>
        <source>%1 more are in the console, under Alarms.</source>
        <translation>另有 %1 則，請見主控台的「警示」頁。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>群組 %1</translation>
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
        <translation>警示</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>任何狀態</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>前往對象</translation>
    </message>
    <message>
        <source>Silence…</source>
        <translation>靜音…</translation>
    </message>
    <message>
        <source>Show the channels</source>
        <translation>檢視管道</translation>
    </message>
    <message>
        <source>No alarms. They are raised only for jobs that have a channel or an e-mail address.</source>
        <translation>沒有警示。只有設定了管道或電子郵件的任務才會產生警示。</translation>
    </message>
    <message>
        <source>Select one alarm.</source>
        <translation>請選擇一則警示。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>警示</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>對象</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>觸發方式</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmsScreen</name>
    <message>
        <source>Deliveries</source>
        <translation>傳送紀錄</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Silences</source>
        <translation>靜音</translation>
    </message>
</context>
<context>
    <name>carillon::AuditScreen</name>
    <message>
        <source>User, or group: action: job:</source>
        <translation>使用者，或 group: action: job:</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>匯出為 CSV…</translation>
    </message>
    <message>
        <source>Export the audit</source>
        <translation>匯出稽核紀錄</translation>
    </message>
</context>
<context>
    <name>carillon::AuditView</name>
    <message>
        <source>Audit</source>
        <translation>稽核</translation>
    </message>
    <message>
        <source>No entries.</source>
        <translation>沒有紀錄。</translation>
    </message>
    <message>
        <source>Only an administrator sees the audit.</source>
        <translation>只有管理員可以檢視稽核紀錄。</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>前往對象</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>變更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>變更後</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>對象</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>權杖</translation>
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
        <translation>執行</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Also the jobs that come after it</source>
        <translation>一併執行其下游任務</translation>
    </message>
    <message>
        <source>The first fires</source>
        <translation>最早的觸發</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>A day or a time, in the job&apos;s zone.</source>
        <translation>日期或時間，依任務的時區。</translation>
    </message>
    <message>
        <source>Up to and including</source>
        <translation>至（含）</translation>
    </message>
    <message>
        <source>Fires at once</source>
        <translation>同時觸發數</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>預定時間</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fire(s), the last for %1</source>
        <translation>
            <numerusform>共 %Ln 次觸發，最後一次為 %1</numerusform>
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
        <translation>顯示執行紀錄</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>取消其餘部分</translation>
    </message>
    <message>
        <source>Cancel the backfill of %1</source>
        <translation>取消 %1 的回填</translation>
    </message>
    <message>
        <source>There are no backfills. Start one from a job&apos;s menu.</source>
        <translation>沒有回填。可從任務的選單發起。</translation>
    </message>
    <message>
        <source>Select one backfill.</source>
        <translation>請選取一個回填。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>This backfill has ended.</source>
        <translation>此回填已結束。</translation>
    </message>
</context>
<context>
    <name>carillon::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>複製詳細資料</translation>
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
            <numerusform>已完成 %n 項操作</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 failed (see Activity); the first error</source>
        <translation>%2 項中有 %1 項失敗（見「操作紀錄」）；第一個錯誤</translation>
    </message>
</context>
<context>
    <name>carillon::CalendarQuestion</name>
    <message>
        <source>New calendar</source>
        <translation>新增行事曆</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>行事曆</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>從檔案加入…</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>從檔案加入</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>假日</translation>
    </message>
    <message>
        <source>One a line: 2030-01-01, or 2030-10-01..2030-10-07.</source>
        <translation>每行一項：2030-01-01 或 2030-10-01..2030-10-07。</translation>
    </message>
    <message>
        <source>Extra working days</source>
        <translation>補班日</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>週末</translation>
    </message>
    <message>
        <source>An iCalendar file, or a list of dates.</source>
        <translation>iCalendar 檔案或日期清單。</translation>
    </message>
    <message>
        <source>there is already such a calendar</source>
        <translation>已有同名行事曆</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>儲存 %1</translation>
    </message>
</context>
<context>
    <name>carillon::CalendarsPane</name>
    <message>
        <source>Calendars</source>
        <translation>行事曆</translation>
    </message>
    <message>
        <source>New calendar…</source>
        <translation>新增行事曆…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>A calendar tells jobs which days are holidays and which are worked.</source>
        <translation>行事曆告訴任務哪些天放假、哪些天上班。</translation>
    </message>
    <message>
        <source>Select one calendar.</source>
        <translation>請選取一個行事曆。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>假日</translation>
    </message>
    <message>
        <source>Extra working days</source>
        <translation>補班日</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>週末</translation>
    </message>
    <message>
        <source>Last holiday</source>
        <translation>最後一個假日</translation>
    </message>
    <message>
        <source>Delete the calendar %1?</source>
        <translation>刪除行事曆 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ChannelQuestion</name>
    <message>
        <source>Edit the channel %1</source>
        <translation>編輯管道 %1</translation>
    </message>
    <message>
        <source>New channel</source>
        <translation>新增管道</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>All groups, later ones too</source>
        <translation>所有群組，包括日後新增的</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>電子郵件</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>DingTalk</source>
        <translation>釘釘</translation>
    </message>
    <message>
        <source>WeCom</source>
        <translation>企業微信</translation>
    </message>
    <message>
        <source>Feishu</source>
        <translation>飛書</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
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
        <translation>留空則維持不變。</translation>
    </message>
    <message>
        <source>It is kept secret, and not shown again.</source>
        <translation>將保密儲存，不再顯示。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密鑰</translation>
    </message>
    <message>
        <source>The user&apos;s password.</source>
        <translation>該使用者的密碼。</translation>
    </message>
    <message>
        <source>The key that messages are signed with.</source>
        <translation>用於簽署訊息的密鑰。</translation>
    </message>
    <message>
        <source>From</source>
        <comment>e-mail</comment>
        <translation>寄件者</translation>
    </message>
    <message>
        <source>To</source>
        <comment>e-mail</comment>
        <translation>收件者</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>警示範圍</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>重試間隔</translation>
    </message>
    <message>
        <source>Between two messages. What comes up meanwhile goes into one digest.</source>
        <translation>兩則訊息之間的間隔。其間的警示合併為一則摘要。</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>憑證授權單位</translation>
    </message>
    <message>
        <source>PEM, for a server that the system does not trust.</source>
        <translation>PEM 格式，用於系統不信任的伺服器。</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>儲存 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ChannelsPane</name>
    <message>
        <source>Channels</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>New channel…</source>
        <translation>新增管道…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編輯…</translation>
    </message>
    <message>
        <source>Send a test…</source>
        <translation>傳送測試…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>No channels yet, so nobody hears of trouble.</source>
        <translation>尚無管道，發生問題時不會有人收到通知。</translation>
    </message>
    <message>
        <source>Select one channel.</source>
        <translation>請選擇一個管道。</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有群組</translation>
    </message>
    <message>
        <source>jobs&apos; own addresses</source>
        <translation>任務自帶的電子郵件</translation>
    </message>
    <message>
        <source>Only jobs that name it</source>
        <translation>僅指定它的任務</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>警示範圍</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>伺服器</translation>
    </message>
    <message>
        <source>To</source>
        <comment>e-mail</comment>
        <translation>收件者</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>重試間隔</translation>
    </message>
    <message>
        <source>Send a test to %1</source>
        <translation>向 %1 傳送測試</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>傳送</translation>
    </message>
    <message>
        <source>The admin sends it through %1, which can take half a minute to fail.</source>
        <translation>排程中心將透過 %1 傳送，失敗時最多需等候半分鐘。</translation>
    </message>
    <message>
        <source>Delete the channel %1?</source>
        <translation>刪除管道 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Alarms that wait for it are not sent.</source>
        <translation>等候此管道的警示將不會傳送。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
</context>
<context>
    <name>carillon::CleanUpQuestion</name>
    <message>
        <source>Clean up the history</source>
        <translation>清理歷史紀錄</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>所有任務</translation>
    </message>
    <message>
        <source>The job %1</source>
        <translation>任務 %1</translation>
    </message>
    <message>
        <source>The group %1</source>
        <translation>群組 %1</translation>
    </message>
    <message numerus="yes">
        <source>Runs older than %n month(s)</source>
        <translation>
            <numerusform>超過 %n 個月的執行紀錄</numerusform>
        </translation>
    </message>
    <message>
        <source>All but the newest %1</source>
        <translation>最新 %1 筆以外的紀錄</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有執行紀錄</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Open fires and the overview&apos;s totals stay. Logs stay on the executors.</source>
        <translation>未結束的觸發和總覽中的統計會保留。日誌仍保留在執行器上。</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)</source>
        <translation>
            <numerusform>移除 %Ln 筆執行紀錄</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在計算…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will be removed for good.</source>
        <translation>
            <numerusform>將永久移除 %Ln 筆執行紀錄。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::CommandPalette</name>
    <message>
        <source>Go to or do…</source>
        <translation>前往或執行命令…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>相符項目</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>沒有相符的項目。</translation>
    </message>
    <message>
        <source>Start with j for jobs, r for a run&apos;s id, e for executors, p for profiles or &gt; for commands, or paste a link.</source>
        <translation>以 j 開頭尋找任務，r 尋找執行 ID，e 尋找執行器，p 尋找連線設定檔，&gt; 尋找命令；也可以貼上連結。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>連線設定檔</translation>
    </message>
    <message>
        <source>Open this link</source>
        <translation>開啟此連結</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>執行紀錄 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ConnectPage</name>
    <message>
        <source>Such as Production</source>
        <translation>例如：正式環境</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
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
        <translation>僅用於使用自有憑證的 https://</translation>
    </message>
    <message>
        <source>Stay signed in</source>
        <translation>保持登入</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>連線</translation>
    </message>
    <message>
        <source>Delete profile…</source>
        <translation>刪除連線設定檔…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>選擇檔案…</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>憑證</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>One address, or several with commas between them.</source>
        <translation>一個位址，或以半形逗號分隔的多個位址。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>Keeps a token in the system&apos;s keychain, never the password.</source>
        <translation>在系統鑰匙圈中儲存權杖，絕不儲存密碼。</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>連線設定檔</translation>
    </message>
    <message>
        <source>Choose a cluster to connect to.</source>
        <translation>請選擇要連線的叢集。</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新增連線設定檔</translation>
    </message>
    <message>
        <source>Delete the profile %1?</source>
        <translation>要刪除連線設定檔 %1 嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Its layout, its saved filters and its sign-in go too. Nothing changes on the admin.</source>
        <translation>其版面配置、已儲存的篩選條件和登入狀態會一併刪除。排程中心不受影響。</translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation>使用者名稱或密碼錯誤。</translation>
    </message>
    <message>
        <source>The sign-in has ended. Enter your password.</source>
        <translation>登入已失效，請輸入密碼。</translation>
    </message>
    <message>
        <source>The admin has version %1, and this console %2. Use a console of the admin&apos;s version.</source>
        <translation>排程中心的版本為 %1，而本主控台為 %2。請使用與排程中心版本相同的主控台。</translation>
    </message>
    <message>
        <source>No admin answers at %1 (%2). Check the address, and that the admin is running.</source>
        <translation>%1 上沒有排程中心回應（%2）。請檢查位址，並確認排程中心正在執行。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2). If it is your own, choose it, or its authority&apos;s, above.</source>
        <translation>%1 的憑證不受信任（%2）。如果是您自己的憑證，請在上方選擇該憑證或其簽發機構的憑證。</translation>
    </message>
    <message>
        <source>Admin URLs</source>
        <translation>排程中心位址</translation>
    </message>
</context>
<context>
    <name>carillon::Connection</name>
    <message>
        <source>This needs the role %1.</source>
        <translation>此動作需要「%1」角色。</translation>
    </message>
    <message>
        <source>This needs the role %1 in the group %2.</source>
        <translation>此動作需要群組 %2 中的「%1」角色。</translation>
    </message>
    <message>
        <source>There is no connection to the admin.</source>
        <translation>未連線到排程中心。</translation>
    </message>
</context>
<context>
    <name>carillon::ConnectionStatus</name>
    <message>
        <source>Retry now</source>
        <translation>立即重試</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>重新登入…</translation>
    </message>
    <message>
        <source>Live on %1</source>
        <translation>已連線到 %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>連線已中斷</translation>
    </message>
    <message>
        <source>Your sign-in has ended. What you see is %1 old. Your tabs and drafts stay.</source>
        <translation>登入已失效。目前顯示的是 %1前的資料。分頁和草稿會保留。</translation>
    </message>
    <message>
        <source>Trying again in %1.</source>
        <translation>將在 %1後重試。</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重試…</translation>
    </message>
    <message>
        <source>%1. What you see is %2 old.</source>
        <translation>%1。目前顯示的是 %2前的資料。</translation>
    </message>
</context>
<context>
    <name>carillon::CronPicker</name>
    <message>
        <source>Field of the cron expression</source>
        <translation>Cron 運算式的欄位</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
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
        <translation>時</translation>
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
        <translation>每週的指定幾天</translation>
    </message>
    <message>
        <source>On the last day of the month</source>
        <translation>每月最後一天</translation>
    </message>
    <message>
        <source>On the last weekday of the month</source>
        <translation>每月最後一個平日</translation>
    </message>
    <message>
        <source>On the weekday nearest to these days</source>
        <translation>最接近指定日期的平日</translation>
    </message>
    <message>
        <source>On the month&apos;s first…</source>
        <translation>每月第一個…</translation>
    </message>
    <message>
        <source>On the month&apos;s second…</source>
        <translation>每月第二個…</translation>
    </message>
    <message>
        <source>On the month&apos;s third…</source>
        <translation>每月第三個…</translation>
    </message>
    <message>
        <source>On the month&apos;s fourth…</source>
        <translation>每月第四個…</translation>
    </message>
    <message>
        <source>On the month&apos;s fifth…</source>
        <translation>每月第五個…</translation>
    </message>
    <message>
        <source>On the month&apos;s last…</source>
        <translation>每月最後一個…</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分鐘</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小時</translation>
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
            <numerusform>每 %n 分鐘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>每 %n 小時</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation>
            <numerusform>每 %n 個月</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those chosen below</source>
        <translation>僅限下方選取的值</translation>
    </message>
</context>
<context>
    <name>carillon::Crontab</name>
    <message>
        <source>%1 can be a user or a program; say whether this is a user&apos;s crontab or the system&apos;s</source>
        <translation>%1 可能是使用者，也可能是程式；請指明這是使用者的還是系統的 crontab</translation>
    </message>
    <message>
        <source>it is not UTF-8</source>
        <translation>不是 UTF-8 編碼</translation>
    </message>
    <message>
        <source>expected five time fields and a command, or NAME=VALUE</source>
        <translation>應為五個時間欄位加一條命令，或 名稱=值</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the variable %1 is left out</source>
        <translation>已略去變數 %1</translation>
    </message>
    <message>
        <source>of MAILTO, only whole e-mail addresses are kept</source>
        <translation>MAILTO 中只保留完整的電子郵件地址</translation>
    </message>
    <message>
        <source>MAILTO becomes the jobs&apos; e-mail list; their output goes to the log, and is not mailed</source>
        <translation>MAILTO 將成為任務的郵件清單；任務的輸出寫入日誌，不會以郵件寄出</translation>
    </message>
    <message>
        <source>a crontab has five time fields, and this line has more</source>
        <translation>crontab 有五個時間欄位，而此行更多</translation>
    </message>
    <message>
        <source>there is no @reboot, so the job runs only by hand</source>
        <translation>不支援 @reboot，因此該任務只能手動執行</translation>
    </message>
    <message>
        <source>expected a user and a command</source>
        <translation>應為使用者和命令</translation>
    </message>
    <message>
        <source>the job runs as the executor&apos;s user, and not as %1</source>
        <translation>任務以執行器的使用者身分執行，而不是 %1</translation>
    </message>
    <message>
        <source>it has no jobs</source>
        <translation>其中沒有任務</translation>
    </message>
    <message>
        <source>the job runs only by hand until it has a schedule: %1</source>
        <translation>在設定排程之前，該任務只能手動執行：%1</translation>
    </message>
    <message>
        <source>cron&apos;s flag %1 is left out</source>
        <translation>已略去 cron 的旗標 %1</translation>
    </message>
</context>
<context>
    <name>carillon::CrontabQuestion</name>
    <message>
        <source>Import a crontab</source>
        <translation>匯入 crontab</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>依檔案判斷</translation>
    </message>
    <message>
        <source>A user&apos;s crontab</source>
        <translation>使用者的 crontab</translation>
    </message>
    <message>
        <source>The system&apos;s, with a user before each command</source>
        <translation>系統的，每條命令前有使用者名稱</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>時區</translation>
    </message>
    <message>
        <source>That of the machine on which cron runs.</source>
        <translation>cron 所在機器的時區。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
</context>
<context>
    <name>carillon::CutOverQuestion</name>
    <message>
        <source>Cut over from XXL-JOB</source>
        <translation>從 XXL-JOB 切換</translation>
    </message>
    <message>
        <source>Cut over</source>
        <translation>切換</translation>
    </message>
    <message>
        <source>From XXL-JOB to Carillon</source>
        <translation>從 XXL-JOB 到 Carillon</translation>
    </message>
    <message>
        <source>Back to XXL-JOB</source>
        <translation>切回 XXL-JOB</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有群組</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Stop the jobs in XXL-JOB first, and import once more.</source>
        <translation>請先在 XXL-JOB 中停止這些任務，再匯入一次。</translation>
    </message>
    <message numerus="yes">
        <source>Cut over %Ln job(s)</source>
        <translation>
            <numerusform>切換 %Ln 個任務</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be stopped.</source>
        <translation>
            <numerusform>將停止 %Ln 個匯入的任務。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be started.</source>
        <translation>
            <numerusform>將啟動 %Ln 個匯入的任務。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln due time(s) will be made up.</source>
        <translation>
            <numerusform>將補跑 %Ln 個排定時間。</numerusform>
        </translation>
    </message>
    <message>
        <source>No executor takes the runs of:</source>
        <translation>以下群組沒有執行器接收執行：</translation>
    </message>
    <message>
        <source>Go ahead despite the groups named below</source>
        <translation>忽略下方列出的群組問題並繼續</translation>
    </message>
    <message>
        <source>Still on in XXL-JOB at the last import:</source>
        <translation>上次匯入時在 XXL-JOB 中仍處於啟動狀態：</translation>
    </message>
</context>
<context>
    <name>carillon::DependencyEdit</name>
    <message>
        <source>Parents</source>
        <translation>父任務</translation>
    </message>
    <message>
        <source>It fires when they have ended.</source>
        <translation>父任務結束後觸發。</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>排程類型</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Waits at most</source>
        <translation>最長等待</translation>
    </message>
    <message>
        <source>For the others, from when the first has ended.</source>
        <translation>從第一個結束時起，等待其餘父任務。</translation>
    </message>
</context>
<context>
    <name>carillon::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一處變更</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一處變更</translation>
    </message>
</context>
<context>
    <name>carillon::EnvironmentEdit</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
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
        <translation>執行器</translation>
    </message>
    <message>
        <source>Group or executor</source>
        <translation>群組或執行器</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation>未結束執行</translation>
    </message>
    <message>
        <source>Handlers and notes</source>
        <translation>處理常式和備註</translation>
    </message>
    <message>
        <source>No executor</source>
        <translation>沒有執行器</translation>
    </message>
    <message>
        <source>%1 of %2 serving</source>
        <translation>%1/%2 可用</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>心跳延遲</translation>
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
        <translation>執行器自動註冊</translation>
    </message>
    <message>
        <source>Fixed addresses</source>
        <translation>固定位址</translation>
    </message>
    <message>
        <source>own token, and the previous one</source>
        <translation>專用權杖，舊權杖仍有效</translation>
    </message>
    <message>
        <source>own token</source>
        <translation>專用權杖</translation>
    </message>
    <message>
        <source>Speaks</source>
        <translation>協定</translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorsScreen</name>
    <message>
        <source>Group, title or address</source>
        <translation>群組、標題或位址</translation>
    </message>
    <message>
        <source>Drain…</source>
        <translation>排空…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>新增群組…</translation>
    </message>
    <message>
        <source>Edit group…</source>
        <translation>編輯群組…</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>刪除群組…</translation>
    </message>
    <message>
        <source>New executor token…</source>
        <translation>新增執行器權杖…</translation>
    </message>
    <message>
        <source>Retire the previous token…</source>
        <translation>停用舊權杖…</translation>
    </message>
    <message>
        <source>Use the global token…</source>
        <translation>使用全域權杖…</translation>
    </message>
    <message>
        <source>Show the group&apos;s jobs</source>
        <translation>顯示該群組的任務</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除篩選條件</translation>
    </message>
    <message>
        <source>Select one group.</source>
        <translation>請選取一個群組。</translation>
    </message>
    <message>
        <source>The group has only one valid token.</source>
        <translation>該群組只有一個有效的權杖。</translation>
    </message>
    <message>
        <source>The group has no token of its own.</source>
        <translation>該群組沒有專用權杖。</translation>
    </message>
    <message>
        <source>Select a drained executor.</source>
        <translation>請選取已排空的執行器。</translation>
    </message>
    <message>
        <source>Select an executor that is not drained.</source>
        <translation>請選取未排空的執行器。</translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>沒有符合篩選條件的項目。</translation>
    </message>
    <message>
        <source>No groups yet. An executor makes its group when it registers.</source>
        <translation>尚無群組。執行器註冊時會自動建立其群組。</translation>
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
        <translation>恢復 %1</translation>
    </message>
    <message numerus="yes">
        <source>Drain %n executor(s)?</source>
        <translation>
            <numerusform>要排空 %n 個執行器嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排空</translation>
    </message>
    <message>
        <source>A drained executor finishes the runs that it has, and gets no new ones until you resume it.</source>
        <translation>排空後，執行器會完成既有的執行，在恢復之前不再接收新的執行。</translation>
    </message>
    <message>
        <source>Cut over from XXL-JOB…</source>
        <translation>從 XXL-JOB 切換…</translation>
    </message>
</context>
<context>
    <name>carillon::ExportProgress</name>
    <message>
        <source>Export to %1</source>
        <translation>匯出至 %1</translation>
    </message>
    <message>
        <source>Fetched so far: %L1</source>
        <translation>已取得：%L1</translation>
    </message>
</context>
<context>
    <name>carillon::FlowChart</name>
    <message>
        <source>No fire in this flow</source>
        <translation>本次流程中未觸發</translation>
    </message>
</context>
<context>
    <name>carillon::FlowPane</name>
    <message>
        <source>Run %1, due %2</source>
        <translation>執行 %1，預定於 %2</translation>
    </message>
    <message>
        <source>This job has no parents and no children.</source>
        <translation>此任務沒有父任務和子任務。</translation>
    </message>
    <message>
        <source>Only the nearest %1 jobs are shown.</source>
        <translation>僅顯示最近的 %1 個任務。</translation>
    </message>
</context>
<context>
    <name>carillon::FreezeQuestion</name>
    <message>
        <source>Even if a freeze holds the job</source>
        <translation>即使任務已被凍結</translation>
    </message>
    <message>
        <source>New freeze</source>
        <translation>新增凍結</translation>
    </message>
    <message>
        <source>Freeze</source>
        <comment>verb</comment>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Except jobs</source>
        <translation>排除任務</translation>
    </message>
    <message>
        <source>Now; or such as 2030-03-14 22:00</source>
        <translation>現在；或如 2030-03-14 22:00</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>With none ticked, all groups.</source>
        <translation>未勾選則為所有群組。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Except labels</source>
        <translation>排除標籤</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a duration</comment>
        <translation>時長</translation>
    </message>
    <message>
        <source>Such as 30m, 4h or 2d.</source>
        <translation>如 30m、4h 或 2d。</translation>
    </message>
    <message>
        <source>Held fires</source>
        <translation>被暫緩的觸發</translation>
    </message>
    <message>
        <source>Fires that have started go on, and each job stays on or off.</source>
        <translation>已開始的觸發會繼續，各任務的啟停狀態不變。</translation>
    </message>
    <message>
        <source>Freeze: %1</source>
        <translation>凍結：%1</translation>
    </message>
</context>
<context>
    <name>carillon::FreezesPane</name>
    <message>
        <source>Freezes</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>New freeze…</source>
        <translation>新增凍結…</translation>
    </message>
    <message>
        <source>Thaw…</source>
        <translation>解凍…</translation>
    </message>
    <message>
        <source>Nothing is frozen.</source>
        <translation>目前沒有凍結。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>已排定</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>已無執行</translation>
    </message>
    <message>
        <source>Still running: %1</source>
        <translation>仍在執行：%1</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暫緩</translation>
    </message>
    <message>
        <source>On thaw</source>
        <translation>解凍時</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Select one freeze.</source>
        <translation>請選取一個凍結。</translation>
    </message>
    <message>
        <source>End the freeze?</source>
        <translation>結束凍結？</translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>解凍</translation>
    </message>
    <message>
        <source>Held fires</source>
        <translation>被暫緩的觸發</translation>
    </message>
    <message>
        <source>Thaw: %1</source>
        <translation>解凍：%1</translation>
    </message>
</context>
<context>
    <name>carillon::GroupBox</name>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
</context>
<context>
    <name>carillon::GroupQuestions</name>
    <message>
        <source>Edit the group %1</source>
        <translation>編輯群組 %1</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新增群組</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>The name under which its executors register.</source>
        <translation>執行器註冊時使用的名稱。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>One a line. If there are none, runs go to the executors that register.</source>
        <translation>每行一個。留空則交由自動註冊的執行器執行。</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>儲存 %1</translation>
    </message>
    <message>
        <source>Someone else has just saved this group as follows. Saving again replaces that.</source>
        <translation>其他人剛剛儲存了此群組，內容如下。再次儲存會覆寫這些內容。</translation>
    </message>
    <message>
        <source>Delete the group %1?</source>
        <translation>要刪除群組 %1 嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Its token, its secrets and the users&apos; roles in it go too. Past runs stay in the history.</source>
        <translation>其權杖、機密以及使用者在其中的角色會一併刪除。過去的執行仍保留在歷史紀錄中。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message>
        <source>These jobs have to be deleted or moved first:</source>
        <translation>必須先刪除或移走下列任務：</translation>
    </message>
    <message>
        <source>Give %1 a new executor token</source>
        <translation>為 %1 設定新的執行器權杖</translation>
    </message>
    <message>
        <source>Set token</source>
        <translation>設定權杖</translation>
    </message>
    <message>
        <source>Keep the present token valid until I retire it</source>
        <translation>在我停用之前，讓目前的權杖保持有效</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>權杖</translation>
    </message>
    <message>
        <source>Leave it empty to have one made.</source>
        <translation>留空則自動產生。</translation>
    </message>
    <message>
        <source>Otherwise the group&apos;s executors get no runs until they have the new one.</source>
        <translation>否則，該群組的執行器在改用新權杖之前不會收到執行。</translation>
    </message>
    <message>
        <source>Set the token of %1</source>
        <translation>設定 %1 的權杖</translation>
    </message>
    <message>
        <source>Retire the previous token of %1?</source>
        <translation>要停用 %1 的舊權杖嗎？</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Executors that still use it get no more runs.</source>
        <translation>仍在使用該權杖的執行器將不再收到執行。</translation>
    </message>
    <message>
        <source>Retire the previous token of %1</source>
        <translation>停用 %1 的舊權杖</translation>
    </message>
    <message>
        <source>Remove the own token of %1?</source>
        <translation>要移除 %1 的專用權杖嗎？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The group goes back to the global executor token. Executors that use its own get no more runs.</source>
        <translation>該群組會改回使用全域執行器權杖。使用其專用權杖的執行器將不再收到執行。</translation>
    </message>
    <message>
        <source>Remove the token of %1</source>
        <translation>移除 %1 的權杖</translation>
    </message>
</context>
<context>
    <name>carillon::HelpQuestion</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>手冊（英文）</translation>
    </message>
</context>
<context>
    <name>carillon::HistoryCard</name>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小時</translation>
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
        <translation>最近一週</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>最近一個月</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Other period…</source>
        <translation>其他期間…</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Outcomes over time</source>
        <translation>執行結果趨勢</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>以表格顯示</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Mean delay</source>
        <translation>平均延遲</translation>
    </message>
    <message>
        <source>Longest delay</source>
        <translation>最長延遲</translation>
    </message>
</context>
<context>
    <name>carillon::ImportView</name>
    <message>
        <source>A note for the new versions</source>
        <translation>新版本的備註</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>noun</comment>
        <translation>變更</translation>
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
        <translation>任務或群組</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>重新讀取檔案</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>With the file</source>
        <translation>套用檔案後</translation>
    </message>
    <message>
        <source>Cannot read the file</source>
        <translation>無法讀取檔案</translation>
    </message>
    <message>
        <source>The admin would refuse this file</source>
        <translation>排程中心不會接受此檔案</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>匯入 %1</translation>
    </message>
    <message>
        <source>Nothing was applied, because someone has changed one of these jobs meanwhile. Look through the changes again.</source>
        <translation>這段期間有人修改了其中某個任務，因此未套用任何變更。請重新檢查變更。</translation>
    </message>
    <message>
        <source>It is not applied</source>
        <translation>未能套用</translation>
    </message>
    <message>
        <source>The file changes nothing.</source>
        <translation>此檔案不會造成任何變更。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在處理…</translation>
    </message>
    <message>
        <source>New: %L1   Changed: %L2   Unchanged: %L3</source>
        <translation>新增：%L1   修改：%L2   未變更：%L3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the first %L1 are listed</source>
        <translation>僅列出前 %L1 項</translation>
    </message>
    <message>
        <source>Delete its groups&apos; other jobs</source>
        <translation>刪除這些群組中的其他任務</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Deleted: %L1</source>
        <translation>刪除：%L1</translation>
    </message>
</context>
<context>
    <name>carillon::JobActions</name>
    <message>
        <source>New job</source>
        <translation>新增任務</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>編輯任務</translation>
    </message>
    <message>
        <source>Edit script</source>
        <translation>編輯指令碼</translation>
    </message>
    <message>
        <source>Duplicate job</source>
        <translation>建立任務副本</translation>
    </message>
    <message>
        <source>Run once…</source>
        <translation>執行一次…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>啟動</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation>啟動或停止</translation>
    </message>
    <message>
        <source>Show runs</source>
        <translation>顯示執行紀錄</translation>
    </message>
    <message>
        <source>Open latest log</source>
        <translation>開啟最新日誌</translation>
    </message>
    <message>
        <source>Copy link to job</source>
        <translation>複製任務連結</translation>
    </message>
    <message>
        <source>Delete job…</source>
        <translation>刪除任務…</translation>
    </message>
    <message>
        <source>Select one job.</source>
        <translation>請選取一個任務。</translation>
    </message>
    <message>
        <source>This job runs a handler.</source>
        <translation>此任務執行的是處理常式。</translation>
    </message>
    <message>
        <source>It is on already.</source>
        <translation>任務已是啟動狀態。</translation>
    </message>
    <message>
        <source>It is off already.</source>
        <translation>任務已是停止狀態。</translation>
    </message>
    <message>
        <source>Select a job.</source>
        <translation>請選取任務。</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>載入 %1</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>啟動 %1</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>停止 %1</translation>
    </message>
    <message numerus="yes">
        <source>Start %n job(s)?</source>
        <translation>
            <numerusform>要啟動 %n 個任務嗎？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop %n job(s)?</source>
        <translation>
            <numerusform>要停止 %n 個任務嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 once</source>
        <translation>執行一次 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>執行</translation>
    </message>
    <message>
        <source>As the job&apos;s route decides</source>
        <translation>由任務的路由策略決定</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>執行器</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>執行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Run %n job(s) once?</source>
        <translation>
            <numerusform>要將 %n 個任務各執行一次嗎？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n job(s)?</source>
        <translation>
            <numerusform>要刪除 %n 個任務嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>This cannot be undone. Past runs stay in the history.</source>
        <translation>此動作無法復原。過去的執行仍保留在歷史紀錄中。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message>
        <source>Open the log of %1</source>
        <translation>開啟 %1 的日誌</translation>
    </message>
    <message>
        <source>the job has not run yet</source>
        <translation>該任務尚未執行過</translation>
    </message>
    <message>
        <source>Silence alarms…</source>
        <translation>將警示靜音…</translation>
    </message>
    <message>
        <source>Why did it run, or not?</source>
        <translation>為何執行或未執行？</translation>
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
        <translation>指令碼</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>執行紀錄</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>執行器</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Select one job to see its details.</source>
        <translation>選取一個任務以檢視詳細資料。</translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation>此任務尚未執行過。</translation>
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
        <translation>指令碼</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Their changes</source>
        <translation>對方的變更</translation>
    </message>
    <message>
        <source>A note for this version</source>
        <translation>此版本的備註</translation>
    </message>
    <message>
        <source>Start its schedule</source>
        <translation>啟動排程</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>儲存並執行</translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation>比較版本</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一個相符項目</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一個相符項目</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>任務 %1</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>新增任務</translation>
    </message>
    <message>
        <source>Decide first whose changes to keep.</source>
        <translation>請先決定要保留誰的變更。</translation>
    </message>
    <message>
        <source>Cannot load the job</source>
        <translation>無法載入任務</translation>
    </message>
    <message>
        <source>Someone has deleted this job, or moved it out of your sight. Saving creates it anew.</source>
        <translation>有人已刪除此任務，或將它移到您無權檢視的位置。儲存會重新建立此任務。</translation>
    </message>
    <message>
        <source>When you began</source>
        <translation>您開始編輯時</translation>
    </message>
    <message>
        <source>As saved by someone else</source>
        <translation>他人儲存的內容</translation>
    </message>
    <message>
        <source>Someone else has changed this job while you were editing it. Where you both changed a field or the script, yours would replace theirs.</source>
        <translation>在您編輯期間，其他人修改了此任務。若雙方修改了同一個欄位或都修改了指令碼，您的變更會取代對方的變更。</translation>
    </message>
    <message>
        <source>Show their changes</source>
        <translation>顯示對方的變更</translation>
    </message>
    <message>
        <source>Add mine to theirs</source>
        <translation>合併我的變更</translation>
    </message>
    <message>
        <source>Discard mine</source>
        <translation>捨棄我的變更</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>儲存 %1</translation>
    </message>
    <message>
        <source>It is saved, but did not start</source>
        <translation>已儲存，但未能啟動</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>未能儲存</translation>
    </message>
    <message>
        <source>Restore the script of version %1?</source>
        <translation>要還原版本 %1 的指令碼嗎？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>It is saved as a new version, so no saved version is lost.</source>
        <translation>指令碼會儲存為新版本，已儲存的版本都不會遺失。</translation>
    </message>
    <message>
        <source>It replaces the script in the editor, and your other unsaved changes are saved with it.</source>
        <translation>它會取代編輯器中的指令碼，其他未儲存的變更也會一併儲存。</translation>
    </message>
    <message>
        <source>Restored the script of version %1</source>
        <translation>還原了版本 %1 的指令碼</translation>
    </message>
</context>
<context>
    <name>carillon::JobExport</name>
    <message>
        <source>Export jobs</source>
        <translation>匯出任務</translation>
    </message>
</context>
<context>
    <name>carillon::JobFacets</name>
    <message>
        <source>Filters</source>
        <translation>篩選條件</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選條件</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Delete saved filter</source>
        <translation>刪除已儲存的篩選條件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>已儲存的篩選條件</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>儲存此篩選條件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
</context>
<context>
    <name>carillon::JobForm</name>
    <message>
        <source>None; or such as 10m</source>
        <translation>不限；或填入如 10m</translation>
    </message>
    <message>
        <source>Also if it may have run after all</source>
        <translation>即使可能已執行過也重試</translation>
    </message>
    <message>
        <source>When late</source>
        <translation>過期時</translation>
    </message>
    <message>
        <source>Grace</source>
        <translation>寬限期</translation>
    </message>
    <message>
        <source>Up to this late, a fire simply runs.</source>
        <translation>延遲未超過此時間的觸發會照常執行。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>執行內容</translation>
    </message>
    <message>
        <source>Routing and retries</source>
        <translation>路由與重試</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Saving creates this group.</source>
        <translation>儲存時會建立此群組。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>負責人</translation>
    </message>
    <message>
        <source>E-mails</source>
        <translation>電子郵件</translation>
    </message>
    <message>
        <source>A handler of the executor</source>
        <translation>執行器中的處理常式</translation>
    </message>
    <message>
        <source>Runs</source>
        <comment>what a job runs</comment>
        <translation>執行方式</translation>
    </message>
    <message>
        <source>Write the script in the Script tab.</source>
        <translation>請在「指令碼」分頁中撰寫指令碼。</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>處理常式</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>環境變數</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>工作目錄</translation>
    </message>
    <message>
        <source>Only Carillon executors take variables and a folder.</source>
        <translation>只有 Carillon 執行器支援環境變數和工作目錄。</translation>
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
        <translation>忙碌時</translation>
    </message>
    <message>
        <source>Fires at once</source>
        <translation>同時觸發數</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>逾時時間</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重試次數</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>重試間隔</translation>
    </message>
    <message>
        <source>Before the first retry. It doubles for each further one.</source>
        <translation>第一次重試前的等待時間，之後每次加倍。</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子任務</translation>
    </message>
    <message>
        <source>They fire when this job has succeeded.</source>
        <translation>此任務成功後會觸發這些子任務。</translation>
    </message>
    <message>
        <source>As the admin is set; or such as 90d</source>
        <translation>沿用排程中心設定；或如 90d</translation>
    </message>
    <message>
        <source>Keep runs</source>
        <translation>執行紀錄保留</translation>
    </message>
    <message>
        <source>Alarms and history</source>
        <translation>警示與歷史</translation>
    </message>
    <message>
        <source>Fill in placeholders</source>
        <translation>取代預留位置</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Such as {{due-1d:yyyy-MM-dd}} for the day before, or {{result}} from a parent.</source>
        <translation>例如 {{due-1d:yyyy-MM-dd}} 表示前一天，{{result}} 表示父任務的結果。</translation>
    </message>
</context>
<context>
    <name>carillon::JobListEdit</name>
    <message>
        <source>Find a job to add</source>
        <translation>尋找要加入的任務</translation>
    </message>
    <message>
        <source>Remove the selected job</source>
        <translation>移除選取的任務</translation>
    </message>
</context>
<context>
    <name>carillon::JobSummary</name>
    <message>
        <source>Open log</source>
        <translation>開啟日誌</translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation>此任務尚未執行過。</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1（自 %2 起）</translation>
    </message>
    <message>
        <source>Last run: %1, %2</source>
        <translation>上次執行：%1，%2</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>執行內容</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>負責人</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由策略</translation>
    </message>
    <message>
        <source>When busy</source>
        <translation>忙碌時</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>逾時時間</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重試次數</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子任務</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>即將觸發</translation>
    </message>
    <message>
        <source>None while it is off</source>
        <translation>停止期間不會觸發</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>執行超過</translation>
    </message>
    <message>
        <source>Success by</source>
        <translation>成功期限</translation>
    </message>
    <message>
        <source>Keep runs</source>
        <translation>執行紀錄保留</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>父任務</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>行事曆</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>開始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>結束日期</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>錯峰</translation>
    </message>
</context>
<context>
    <name>carillon::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>下次觸發</translation>
    </message>
    <message>
        <source>Last runs</source>
        <translation>最近執行</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>執行內容</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>負責人</translation>
    </message>
    <message>
        <source>Awaits cut-over</source>
        <translation>等待切換</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>在 %1 之後</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>標籤</translation>
    </message>
</context>
<context>
    <name>carillon::JobsScreen</name>
    <message>
        <source>Name, or group: is: label: owner: handler:</source>
        <translation>名稱，或 group: is: label: owner: handler:</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除篩選條件</translation>
    </message>
    <message>
        <source>Save filter…</source>
        <translation>儲存篩選條件…</translation>
    </message>
    <message>
        <source>Export the listed jobs…</source>
        <translation>匯出列出的任務…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln 個任務</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>沒有符合篩選條件的項目。</translation>
    </message>
    <message>
        <source>No jobs yet.</source>
        <translation>尚無任務。</translation>
    </message>
</context>
<context>
    <name>carillon::LogDownload</name>
    <message>
        <source>the executor no longer has the same log</source>
        <translation>執行器上的日誌已不是原來那一份</translation>
    </message>
</context>
<context>
    <name>carillon::LogFinder</name>
    <message>
        <source>Find in the log</source>
        <translation>在日誌中尋找</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>規則運算式</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一個相符項目</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一個相符項目</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>相符項目</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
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
        <translation>日誌</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟隨</translation>
    </message>
    <message>
        <source>Set or remove a bookmark</source>
        <translation>加入或移除書籤</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一個書籤</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一個相符項目</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一個相符項目</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>移至指定行…</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>縮小文字</translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation>複製執行紀錄連結</translation>
    </message>
    <message>
        <source>Go to run</source>
        <translation>前往執行紀錄</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>儲存日誌…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>儲存日誌</translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation>自動換行</translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation>終止…</translation>
    </message>
    <message>
        <source>Load all</source>
        <translation>全部載入</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>執行紀錄 %1</translation>
    </message>
    <message>
        <source>the last %1 of %2</source>
        <translation>最後 %1，共 %2</translation>
    </message>
    <message>
        <source>This run has no output.</source>
        <translation>此次執行沒有輸出。</translation>
    </message>
    <message>
        <source>Waiting for output…</source>
        <translation>正在等待輸出…</translation>
    </message>
    <message>
        <source>Cannot read the log</source>
        <translation>無法讀取日誌</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new line(s)</source>
        <translation>
            <numerusform>新增 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>移至指定行</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移至</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行號</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>儲存 %1</translation>
    </message>
    <message>
        <source>Cannot copy</source>
        <translation>無法複製</translation>
    </message>
</context>
<context>
    <name>carillon::LogView</name>
    <message>
        <source>at most 5,000 lines and 1 MiB can be copied; save the log instead</source>
        <translation>最多只能複製 5,000 行且不超過 1 MiB；請改為儲存日誌</translation>
    </message>
</context>
<context>
    <name>carillon::MainWindow</name>
    <message>
        <source>Go to or do…</source>
        <translation>前往或執行命令…</translation>
    </message>
    <message>
        <source>Switch profile…</source>
        <translation>切換連線設定檔…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>登出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Keys and manual</source>
        <translation>快速鍵與手冊</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>淺色佈景主題</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色佈景主題</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>任務(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>執行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>No saved profile has the admin %1.</source>
        <translation>已儲存的連線設定檔中都沒有排程中心 %1。</translation>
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
            <numerusform>%1，另有 %n 個任務異常</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::OutcomeCharts</name>
    <message>
        <source>Outcomes over time</source>
        <translation>執行結果趨勢</translation>
    </message>
    <message>
        <source>Shares of the outcomes</source>
        <translation>執行結果比例</translation>
    </message>
    <message>
        <source>Scheduling delay</source>
        <translation>排程延遲</translation>
    </message>
    <message>
        <source>Runs by outcome</source>
        <translation>各結果的執行次數</translation>
    </message>
    <message>
        <source>Delay in sending: mean and longest</source>
        <translation>派送延遲：平均值與最大值</translation>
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
        <translation>延遲：平均 %1，最長 %2</translation>
    </message>
</context>
<context>
    <name>carillon::OutputPanes</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>操作紀錄</translation>
    </message>
    <message>
        <source>What you do here is listed with its result.</source>
        <translation>您的操作及其結果會列在這裡。</translation>
    </message>
    <message>
        <source>Open a run to see its log here.</source>
        <translation>開啟一筆執行紀錄，即可在此檢視其日誌。</translation>
    </message>
    <message>
        <source>Close the pane</source>
        <translation>關閉窗格</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日誌</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>carillon::OverviewScreen</name>
    <message>
        <source>Failing jobs</source>
        <translation>失敗的任務</translation>
    </message>
    <message>
        <source>Jobs that missed</source>
        <translation>錯過觸發的任務</translation>
    </message>
    <message>
        <source>Groups with no executor</source>
        <translation>沒有執行器的群組</translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation>執行中的任務</translation>
    </message>
    <message>
        <source>Jobs in all</source>
        <translation>任務總數</translation>
    </message>
    <message>
        <source>Executors online</source>
        <translation>線上執行器</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要注意</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>正在執行</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>即將觸發</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>目前沒有任務在執行。</translation>
    </message>
</context>
<context>
    <name>carillon::PasswordQuestions</name>
    <message>
        <source>Change your password</source>
        <translation>變更密碼</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Present password</source>
        <translation>目前的密碼</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密碼</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>確認新密碼</translation>
    </message>
    <message>
        <source>is not the same as the new password</source>
        <translation>與新密碼不一致</translation>
    </message>
    <message>
        <source>Sign in again as %1</source>
        <translation>以 %1 的身分重新登入</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登入</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation>使用者名稱或密碼錯誤。</translation>
    </message>
</context>
<context>
    <name>carillon::PeriodQuestion</name>
    <message>
        <source>Choose a period</source>
        <translation>選擇期間</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>To</source>
        <translation>結束時間</translation>
    </message>
    <message>
        <source>must be later than the start</source>
        <translation>必須晚於開始時間</translation>
    </message>
</context>
<context>
    <name>carillon::PlanWording</name>
    <message>
        <source>All groups</source>
        <translation>所有群組</translation>
    </message>
    <message>
        <source>%1, labelled %2</source>
        <translation>%1，標籤為 %2</translation>
    </message>
    <message>
        <source>%1, except %2</source>
        <translation>%1，排除 %2</translation>
    </message>
    <message>
        <source>%1, unless labelled %2</source>
        <translation>%1，排除標籤 %2</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>全部略過</translation>
    </message>
    <message>
        <source>Run each job&apos;s last</source>
        <translation>各任務執行最後一次</translation>
    </message>
    <message>
        <source>Run them all</source>
        <translation>全部執行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>執行中</translation>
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
        <translation>僅工作日</translation>
    </message>
    <message>
        <source>Days off only</source>
        <translation>僅休息日</translation>
    </message>
    <message>
        <source>Holidays only</source>
        <translation>僅假日</translation>
    </message>
    <message>
        <source>All but holidays</source>
        <translation>假日除外</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any of them</source>
        <translation>任一個</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>成功時</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>失敗時</translation>
    </message>
    <message>
        <source>On success or failure</source>
        <translation>成功或失敗時</translation>
    </message>
</context>
<context>
    <name>carillon::PlanningScreen</name>
    <message>
        <source>Freezes</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Backfills</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Calendars</source>
        <translation>行事曆</translation>
    </message>
</context>
<context>
    <name>carillon::ReplaceBar</name>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>取代為</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>區分大小寫</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一個相符項目</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一個相符項目</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>text</comment>
        <translation>取代</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部取代</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>沒有相符項目</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已取代 %n 處</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunActions</name>
    <message>
        <source>Open log</source>
        <translation>開啟日誌</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>重新執行…</translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation>終止…</translation>
    </message>
    <message>
        <source>Go to job</source>
        <translation>前往任務</translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation>複製執行紀錄連結</translation>
    </message>
    <message>
        <source>Select one run.</source>
        <translation>請選取一筆執行紀錄。</translation>
    </message>
    <message>
        <source>Select a run.</source>
        <translation>請選取執行紀錄。</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>此次執行已結束。</translation>
    </message>
    <message>
        <source>run %1 of %2</source>
        <translation>%2 的執行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Kill %n run(s)?</source>
        <translation>
            <numerusform>要終止 %n 個執行嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>終止</translation>
    </message>
    <message>
        <source>A killed run is not retried.</source>
        <translation>被終止的執行不會重試。</translation>
    </message>
    <message>
        <source>A stock XXL-JOB executor cannot kill one run: it ends all of the job&apos;s runs that it has, also queued ones.</source>
        <translation>原版 XXL-JOB 執行器無法單獨終止某次執行：它會結束該任務在其上的所有執行，包括排隊中的。</translation>
    </message>
    <message>
        <source>Also the other shards and retries of the same fire</source>
        <translation>一併終止同一次觸發的其他分片和重試</translation>
    </message>
    <message>
        <source>Record it as lost, without waiting for the executor</source>
        <translation>直接記為遺失，不等待執行器</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>終止 %1</translation>
    </message>
    <message>
        <source>Kill the runs of %1</source>
        <translation>終止 %1 的執行</translation>
    </message>
    <message numerus="yes">
        <source>Kill all runs of %n job(s)?</source>
        <translation>
            <numerusform>要終止 %n 個任務的所有執行嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes every run that is waiting, queued or running. The schedule stays as it is.</source>
        <translation>所有等待中、排隊中和進行中的執行都會終止。排程維持不變。</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>重新執行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n fire(s)?</source>
        <translation>
            <numerusform>要重新執行 %n 次觸發嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>執行</translation>
    </message>
    <message>
        <source>The job runs as it is now, with that fire&apos;s parameter and due time.</source>
        <translation>任務會依目前的設定執行，並沿用該次觸發的參數和預定時間。</translation>
    </message>
    <message>
        <source>Mark as succeeded…</source>
        <translation>標記為成功…</translation>
    </message>
    <message>
        <source>It has succeeded.</source>
        <translation>它已成功。</translation>
    </message>
    <message>
        <source>Only the shards that did not succeed</source>
        <translation>僅未成功的分片</translation>
    </message>
    <message>
        <source>Mark %1 as succeeded?</source>
        <translation>將%1 標記為成功？</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Nothing runs, the history keeps what happened, and the jobs that come after it go on.</source>
        <translation>不會執行任何內容，歷史紀錄維持原樣，下游任務將繼續。</translation>
    </message>
    <message>
        <source>Mark %1 as succeeded</source>
        <translation>將%1 標記為成功</translation>
    </message>
</context>
<context>
    <name>carillon::RunDetails</name>
    <message>
        <source>Shards, attempts, parent and children</source>
        <translation>分片、各次嘗試及父子任務</translation>
    </message>
    <message>
        <source>Related run</source>
        <translation>相關執行</translation>
    </message>
    <message>
        <source>Select one run to see its story.</source>
        <translation>選取一筆執行紀錄以檢視其經過。</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次嘗試</translation>
    </message>
    <message>
        <source>%1, shard %2 of %3</source>
        <translation>%1，分片 %2（共 %3 片）</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原始執行</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>父任務：%1</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>重新執行</translation>
    </message>
    <message>
        <source>Child: %1</source>
        <translation>子任務：%1</translation>
    </message>
    <message numerus="yes">
        <source>The first of %Ln due time(s), up to %1</source>
        <translation>
            <numerusform>%Ln 個預定時間中的第一個，最後一個為 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Due by the schedule</source>
        <translation>依排程觸發</translation>
    </message>
    <message>
        <source>Started on request</source>
        <translation>手動觸發</translation>
    </message>
    <message>
        <source>Due by the schedule, and made up for late</source>
        <translation>依排程應觸發，過期後補執行</translation>
    </message>
    <message>
        <source>The due time of the fire that this one repeats</source>
        <translation>被重新執行的那次觸發的預定時間</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>%2 的執行紀錄 %1</translation>
    </message>
    <message>
        <source>Routed to %1</source>
        <translation>路由至 %1</translation>
    </message>
    <message>
        <source>Sent to %1, as requested</source>
        <translation>依指定派送至 %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始執行</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1，耗時 %2</translation>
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
        <translation>正在終止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Whole fire</source>
        <translation>整次觸發</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Job version</source>
        <translation>任務版本</translation>
    </message>
    <message>
        <source>Triggered by XXL-JOB</source>
        <translation>由 XXL-JOB 觸發</translation>
    </message>
    <message>
        <source>The due time of its flow; a parent&apos;s end has caused it</source>
        <translation>所屬流程的預定時間；由父任務結束觸發</translation>
    </message>
    <message>
        <source>A past due time, run by a backfill</source>
        <translation>過去的預定時間，由回填執行</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>carillon::RunGrid</name>
    <message>
        <source>Durations and outcomes of the latest fires</source>
        <translation>最近幾次觸發的耗時與結果</translation>
    </message>
</context>
<context>
    <name>carillon::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>執行紀錄</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行 ID</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>觸發方式</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>預定時間</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗時</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>執行器</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>分片/嘗試</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Many new runs</source>
        <translation>大量新執行紀錄</translation>
    </message>
    <message numerus="yes">
        <source>%n new run(s)</source>
        <translation>
            <numerusform>%n 筆新執行紀錄</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunsScreen</name>
    <message>
        <source>Job or run id, or group: is: cause: from: to:</source>
        <translation>任務或執行 ID，或 group: is: cause: from: to:</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除篩選條件</translation>
    </message>
    <message>
        <source>Show only failures</source>
        <translation>僅顯示失敗</translation>
    </message>
    <message>
        <source>Go to dates…</source>
        <translation>前往日期…</translation>
    </message>
    <message>
        <source>Clean up the history…</source>
        <translation>清理歷史紀錄…</translation>
    </message>
    <message>
        <source>%1+ runs</source>
        <translation>%1+ 筆執行紀錄</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 筆執行紀錄</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>沒有符合篩選條件的項目。</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>尚無執行紀錄。</translation>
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
        <translation>固定頻率</translation>
    </message>
    <message>
        <source>A delay after each end</source>
        <translation>每次結束後固定延遲</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>僅一次</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>即將觸發</translation>
    </message>
    <message>
        <source>It will not fire.</source>
        <translation>不會觸發。</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>排程類型</translation>
    </message>
    <message>
        <source>Second, minute, hour, day, month, day of week and, if you like, year; or five fields as in a crontab.</source>
        <translation>依序為秒、分、時、日、月、星期和選填的年；也可以像 crontab 一樣使用五個欄位。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>時區</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m. It counts from when you save.</source>
        <translation>例如 30s、15m 或 1h30m。從儲存時開始計時。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m.</source>
        <translation>例如 30s、15m 或 1h30m。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Such as 2030-03-14 07:00, in your zone.</source>
        <translation>例如 2030-03-14 07:00，以您的時區為準。</translation>
    </message>
    <message>
        <source>%1, clocks changed</source>
        <translation>%1，時鐘已調整</translation>
    </message>
    <message>
        <source>In the job&apos;s zone</source>
        <translation>任務時區</translation>
    </message>
    <message>
        <source>In your zone</source>
        <translation>您的時區</translation>
    </message>
    <message>
        <source>Only by hand or by a parent</source>
        <translation>僅手動或由父任務觸發</translation>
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
        <translation>每次結束 %1後</translation>
    </message>
    <message>
        <source>Once, at %1</source>
        <translation>僅一次，%1</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>months</comment>
        <translation>僅限 %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>years</comment>
        <translation>僅限 %1 年</translation>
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
        <translation>從第 %2 秒起%1</translation>
    </message>
    <message>
        <source>at second %1</source>
        <translation>第 %1 秒</translation>
    </message>
    <message>
        <source>during minute %1</source>
        <translation>在第 %1 分鐘內</translation>
    </message>
    <message>
        <source>hourly at minute %1</source>
        <translation>每小時第 %1 分</translation>
    </message>
    <message>
        <source>at minute %1</source>
        <translation>第 %1 分</translation>
    </message>
    <message>
        <source>every minute</source>
        <translation>每分鐘</translation>
    </message>
    <message numerus="yes">
        <source>every %n minute(s)</source>
        <translation>
            <numerusform>每 %n 分鐘</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from minute %2</source>
        <translation>從第 %2 分起%1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message numerus="yes">
        <source>every %n hour(s)</source>
        <translation>
            <numerusform>每 %n 小時</numerusform>
        </translation>
    </message>
    <message>
        <source>during hour %1</source>
        <translation>在 %1 點的時段內</translation>
    </message>
    <message>
        <source>%1 and also %2</source>
        <translation>%1以及%2</translation>
    </message>
    <message>
        <source>%1, but only %2</source>
        <translation>%1，且須為%2</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation>每月最後一天</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before the last of the month</source>
        <translation>
            <numerusform>每月最後一天之前 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>on the weekday nearest to day %1 of the month</source>
        <translation>每月最接近 %1 日的平日</translation>
    </message>
    <message>
        <source>on the last weekday of the month</source>
        <translation>每月最後一個平日</translation>
    </message>
    <message numerus="yes">
        <source>on the weekday nearest to %n day(s) before the last of the month</source>
        <translation>
            <numerusform>最接近每月最後一天之前 %n 天的平日</numerusform>
        </translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation>每月最後一個%1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>days of the week</comment>
        <translation>每%1</translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation>每月第一個%1</translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation>每月第二個%1</translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation>每月第三個%1</translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation>每月第四個%1</translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation>每月第五個%1</translation>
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
        <translation>機密</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>儲存時間</translation>
    </message>
    <message>
        <source>New secret…</source>
        <translation>新增機密…</translation>
    </message>
    <message>
        <source>Change value…</source>
        <translation>變更值…</translation>
    </message>
    <message>
        <source>Delete secret…</source>
        <translation>刪除機密…</translation>
    </message>
    <message>
        <source>Secrets need a group with an executor token of its own, which an administrator sets under Executors.</source>
        <translation>群組必須有專用的執行器權杖才能使用機密，管理員可在「執行器」中設定。</translation>
    </message>
    <message>
        <source>Select a secret.</source>
        <translation>請選取機密。</translation>
    </message>
    <message>
        <source>This group has no secrets. Its scripts would get them as variables, masked in logs.</source>
        <translation>此群組沒有機密。機密會以環境變數的形式傳給其指令碼，並在日誌中遮蔽。</translation>
    </message>
    <message>
        <source>Set a secret of %1</source>
        <translation>設定 %1 的機密</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>It cannot be read back. Several lines can be pasted.</source>
        <translation>儲存後無法再檢視。可以貼上多行內容。</translation>
    </message>
    <message>
        <source>the group already has this secret; change its value instead</source>
        <translation>該群組已有此機密；請直接變更其值</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>儲存 %1</translation>
    </message>
    <message>
        <source>Delete the secret %1 of %2?</source>
        <translation>要刪除 %2 的機密 %1 嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>The group&apos;s scripts no longer get this variable.</source>
        <translation>該群組的指令碼將不再取得此變數。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
</context>
<context>
    <name>carillon::ShowOnce</name>
    <message>
        <source>Copy the token now</source>
        <translation>請立即複製權杖</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>權杖</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>It is shown only this once.</source>
        <translation>權杖只會顯示這一次。</translation>
    </message>
</context>
<context>
    <name>carillon::SideBar</name>
    <message>
        <source>Screens</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>總覽</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>執行紀錄</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>執行器</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>稽核</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>警示</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>規劃</translation>
    </message>
</context>
<context>
    <name>carillon::SilenceQuestion</name>
    <message>
        <source>Silence alarms</source>
        <translation>將警示靜音</translation>
    </message>
    <message>
        <source>Silence</source>
        <comment>verb</comment>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>警示範圍</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a duration</comment>
        <translation>時長</translation>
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
        <translation>警示仍會記錄。靜音結束後問題若再次發生，將會通知。</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>靜音：%1</translation>
    </message>
</context>
<context>
    <name>carillon::SilencesPane</name>
    <message>
        <source>Silences</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>New silence…</source>
        <translation>新增靜音…</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>立即結束</translation>
    </message>
    <message>
        <source>Nothing is silenced.</source>
        <translation>沒有靜音。</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>警示範圍</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Select a silence.</source>
        <translation>請選擇一個靜音。</translation>
    </message>
    <message>
        <source>End the silence: %1</source>
        <translation>結束靜音：%1</translation>
    </message>
</context>
<context>
    <name>carillon::Table</name>
    <message>
        <source>Copy rows</source>
        <translation>複製資料列</translation>
    </message>
    <message>
        <source>Cannot load the list</source>
        <translation>無法載入清單</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>依 %1 篩選</translation>
    </message>
    <message>
        <source>Fit columns to the window</source>
        <translation>依視窗調整欄寬</translation>
    </message>
    <message>
        <source>Not loaded: no connection.</source>
        <translation>未載入：沒有連線。</translation>
    </message>
</context>
<context>
    <name>carillon::TimelineScreen</name>
    <message>
        <source>All groups</source>
        <translation>所有群組</translation>
    </message>
    <message>
        <source>One hour</source>
        <translation>1 小時</translation>
    </message>
    <message>
        <source>Six hours</source>
        <translation>6 小時</translation>
    </message>
    <message>
        <source>One day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>One week</source>
        <translation>1 週</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>返回上一個檢視</translation>
    </message>
    <message>
        <source>Agenda</source>
        <translation>時程表</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show these runs</source>
        <translation>顯示這些執行紀錄</translation>
    </message>
    <message>
        <source>Drag to zoom. Click a name to open it.</source>
        <translation>拖曳可縮放，按一下名稱可開啟。</translation>
    </message>
    <message>
        <source>Cannot load the timeline</source>
        <translation>無法載入時間軸</translation>
    </message>
</context>
<context>
    <name>carillon::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>No fires in this time</source>
        <translation>此期間內沒有觸發</translation>
    </message>
    <message>
        <source>Too many runs to draw. Zoom in to see these.</source>
        <translation>執行次數過多，無法繪製。請放大檢視。</translation>
    </message>
    <message>
        <source>The group has more jobs. The agenda lists all.</source>
        <translation>該群組還有更多任務，「時程表」中會全部列出。</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1: run %2, %3</source>
        <translation>%1：執行紀錄 %2，%3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln fire(s)</source>
        <translation>
            <numerusform>%1：%Ln 次觸發</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; among them: %2</source>
        <translation>%1；其中包括：%2</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln fire(s) in %1</source>
        <translation>
            <numerusform>每 %1最多觸發 %Ln 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::TokensPane</name>
    <message>
        <source>Tokens</source>
        <translation>權杖</translation>
    </message>
    <message>
        <source>New token…</source>
        <translation>新增權杖…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>撤銷…</translation>
    </message>
    <message>
        <source>No tokens yet.</source>
        <translation>尚無權杖。</translation>
    </message>
    <message>
        <source>Select a token.</source>
        <translation>請選取權杖。</translation>
    </message>
    <message>
        <source>Sign-in from %1</source>
        <translation>來自 %1 的登入</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>權限上限</translation>
    </message>
    <message>
        <source>As the user</source>
        <translation>與使用者相同</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>建立時間</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期時間</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>上次使用</translation>
    </message>
    <message>
        <source>New API token</source>
        <translation>新增 API 權杖</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>It never allows more than its user&apos;s roles do.</source>
        <translation>權杖的權限不會超出其使用者的角色。</translation>
    </message>
    <message>
        <source>With none ticked, all of the user&apos;s.</source>
        <translation>未勾選則包含該使用者的所有群組。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>有效期限</translation>
    </message>
    <message>
        <source>Such as 90d; 0 for ever.</source>
        <translation>例如 90d；0 表示永久有效。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>建立 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>撤銷 %1</translation>
    </message>
    <message numerus="yes">
        <source>Revoke %n token(s)?</source>
        <translation>
            <numerusform>要撤銷 %n 個權杖嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>撤銷</translation>
    </message>
    <message>
        <source>Whatever uses them is refused from now on, this console included.</source>
        <translation>此後，使用這些權杖的要求都會遭到拒絕，本主控台也不例外。</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>expires</comment>
        <translation>永不</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>used</comment>
        <translation>從未</translation>
    </message>
</context>
<context>
    <name>carillon::TroubleTable</name>
    <message>
        <source>Needs attention</source>
        <translation>需要注意</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No executor</source>
        <translation>沒有執行器</translation>
    </message>
    <message>
        <source>Job or group</source>
        <translation>任務或群組</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>負責人</translation>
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
        <translation>編輯使用者 %1</translation>
    </message>
    <message>
        <source>New user</source>
        <translation>新增使用者</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Administrator of everything</source>
        <translation>全域管理員</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>無存取權</translation>
    </message>
    <message>
        <source>Viewer: sees jobs, runs and logs</source>
        <translation>檢視者：可檢視任務、執行紀錄和日誌</translation>
    </message>
    <message>
        <source>Operator: also runs, starts, stops and kills</source>
        <translation>操作員：還可執行、啟動、停止和終止</translation>
    </message>
    <message>
        <source>Editor: also edits jobs and secrets</source>
        <translation>編輯者：還可編輯任務和機密</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>Leave it empty to keep it. A new one ends the user&apos;s sign-ins.</source>
        <translation>留空則維持不變。設定新密碼會使該使用者的登入全部失效。</translation>
    </message>
    <message>
        <source>Leave it empty for a user who acts only through API tokens.</source>
        <translation>若該使用者只透過 API 權杖操作，請留空。</translation>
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
        <translation>儲存 %1</translation>
    </message>
    <message>
        <source>Someone else has just saved this user as follows. Saving again replaces that.</source>
        <translation>其他人剛剛儲存了此使用者，內容如下。再次儲存會覆寫這些內容。</translation>
    </message>
</context>
<context>
    <name>carillon::UsersPane</name>
    <message>
        <source>Users</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Name, role or group</source>
        <translation>名稱、角色或群組</translation>
    </message>
    <message>
        <source>New user…</source>
        <translation>新增使用者…</translation>
    </message>
    <message>
        <source>Edit user…</source>
        <translation>編輯使用者…</translation>
    </message>
    <message>
        <source>Delete user…</source>
        <translation>刪除使用者…</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全域角色</translation>
    </message>
    <message>
        <source>Select one user.</source>
        <translation>請選取一位使用者。</translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>沒有符合篩選條件的項目。</translation>
    </message>
    <message>
        <source>Only an administrator sees the users.</source>
        <translation>只有管理員可以檢視使用者。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n user(s)?</source>
        <translation>
            <numerusform>要刪除 %n 位使用者嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Their sign-ins and API tokens end at once.</source>
        <translation>其登入和 API 權杖會立即失效。</translation>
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
        <translation>版號</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>儲存時間</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Restore this script…</source>
        <translation>還原此指令碼…</translation>
    </message>
    <message>
        <source>Select two versions to compare them with each other.</source>
        <translation>選取兩個版本即可互相比較。</translation>
    </message>
    <message>
        <source>Each save makes a version.</source>
        <translation>每次儲存都會產生一個版本。</translation>
    </message>
    <message>
        <source>Select one version that has a script.</source>
        <translation>請選取一個含有指令碼的版本。</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>編輯器中的內容</translation>
    </message>
</context>
<context>
    <name>carillon::ViewTabs</name>
    <message>
        <source>Discard unsaved changes?</source>
        <translation>要捨棄未儲存的變更嗎？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Move to a window</source>
        <translation>移至獨立視窗</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Close others</source>
        <translation>關閉其他</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>全部關閉</translation>
    </message>
</context>
<context>
    <name>carillon::WhyQuestion</name>
    <message>
        <source>What became of %1?</source>
        <translation>%1 的情況如何？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The latest; or such as yesterday, 02:30 or 2030-03-14</source>
        <translation>最近一次；或如 yesterday、02:30、2030-03-14</translation>
    </message>
    <message>
        <source>Due time</source>
        <translation>預定時間</translation>
    </message>
    <message>
        <source>In the job&apos;s zone.</source>
        <translation>依任務的時區。</translation>
    </message>
</context>
<context>
    <name>carillon::WhyWording</name>
    <message>
        <source>%1, due %2</source>
        <translation>%1，預定於 %2</translation>
    </message>
    <message>
        <source>%1 then marked it as succeeded (%2)</source>
        <translation>隨後 %1 將其標記為成功（%2）</translation>
    </message>
    <message>
        <source>it was run again as run %1, which %2</source>
        <translation>已重新執行，執行 %1 %2</translation>
    </message>
    <message>
        <source>its next fire after that is due %1</source>
        <translation>其後的下一次觸發預定於 %1</translation>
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
        <translation>時間未到</translation>
    </message>
    <message>
        <source>it is still to come, and will be held by the freeze %1</source>
        <translation>時間未到，屆時將被凍結 %1 暫緩</translation>
    </message>
    <message>
        <source>the calendar %1 leaves out that day</source>
        <translation>行事曆 %1 排除了這一天</translation>
    </message>
    <message>
        <source>that is before its start date</source>
        <translation>早於其開始日期</translation>
    </message>
    <message>
        <source>that is after its end date</source>
        <translation>晚於其結束日期</translation>
    </message>
    <message>
        <source>the job was off</source>
        <translation>任務當時已停止</translation>
    </message>
    <message>
        <source>the job was stopped by %1 at %2</source>
        <translation>任務已被 %1 於 %2 停止</translation>
    </message>
    <message>
        <source>the job was not created until %1</source>
        <translation>任務直到 %1 才建立</translation>
    </message>
    <message>
        <source>nothing was due then, and neither a parent nor a person fired it</source>
        <translation>當時沒有排程，父任務和使用者也都未觸發它</translation>
    </message>
    <message>
        <source>the history no longer has it</source>
        <translation>歷史紀錄中已沒有它</translation>
    </message>
    <message>
        <source>it is about to start</source>
        <translation>即將開始</translation>
    </message>
    <message>
        <source>it has not started (%1)</source>
        <translation>尚未開始（%1）</translation>
    </message>
    <message>
        <source>it was skipped (%1)</source>
        <translation>已略過（%1）</translation>
    </message>
    <message>
        <source>the job was stopped by %1</source>
        <translation>任務已被 %1 停止</translation>
    </message>
    <message>
        <source>it was missed (%1)</source>
        <translation>已錯過（%1）</translation>
    </message>
    <message>
        <source>no admin was firing within the job&apos;s grace</source>
        <translation>寬限期內沒有排程中心在觸發</translation>
    </message>
    <message>
        <source>was killed by %1</source>
        <translation>被 %1 終止</translation>
    </message>
    <message>
        <source>run %1 %2</source>
        <translation>執行 %1 %2</translation>
    </message>
    <message>
        <source>it started %1, and run %2 %3</source>
        <translation>%1開始，執行 %2 %3</translation>
    </message>
    <message>
        <source>after its parents</source>
        <translation>在父任務之後</translation>
    </message>
    <message>
        <source>as part of a backfill</source>
        <translation>作為回填的一部分</translation>
    </message>
    <message>
        <source>on request</source>
        <translation>應要求</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>準時</translation>
    </message>
    <message>
        <source>%1 late (%2)</source>
        <translation>延遲 %1（%2）</translation>
    </message>
    <message>
        <source>no admin was firing, or it was busy</source>
        <translation>沒有排程中心在觸發，或其正忙</translation>
    </message>
</context>
<context>
    <name>carillon::WindowEdit</name>
    <message>
        <source>None</source>
        <comment>no calendar</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>None; or such as 2030-03-14</source>
        <translation>無；或如 2030-03-14</translation>
    </message>
    <message>
        <source>None; or such as 10m</source>
        <translation>不限；或填入如 10m</translation>
    </message>
    <message>
        <source>Yours; or such as Europe/Berlin</source>
        <translation>您的時區；或如 Asia/Taipei</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>行事曆</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>開始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>結束日期</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>錯峰</translation>
    </message>
    <message>
        <source>Each fire starts up to this much later, always by the same time.</source>
        <translation>每次觸發最多延後這麼久，且延後量固定不變。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>時區</translation>
    </message>
    <message>
        <source>For its calendar, its dates and its parameter.</source>
        <translation>用於其行事曆、日期和參數。</translation>
    </message>
</context>
<context>
    <name>carillon::Wording</name>
    <message>
        <source>the group has no executor that answers</source>
        <translation>群組中沒有可回應的執行器</translation>
    </message>
    <message>
        <source>asking executors</source>
        <translation>正在詢問執行器</translation>
    </message>
    <message>
        <source>every executor is busy with this job</source>
        <translation>所有執行器都在忙於此任務</translation>
    </message>
    <message>
        <source>waiting for an earlier fire to end</source>
        <translation>等待先前的觸發結束</translation>
    </message>
    <message>
        <source>waiting to retry</source>
        <translation>等待重試</translation>
    </message>
    <message>
        <source>late due times, to be run in turn</source>
        <translation>過期的觸發，將依序補執行</translation>
    </message>
    <message>
        <source>the executor&apos;s queue for this job is full</source>
        <translation>執行器上此任務的佇列已滿</translation>
    </message>
    <message>
        <source>waiting for a run of the older script to end</source>
        <translation>等待舊指令碼的執行結束</translation>
    </message>
    <message>
        <source>queued on the executor</source>
        <translation>在執行器上排隊</translation>
    </message>
    <message>
        <source>the job was still busy</source>
        <translation>任務當時仍在忙碌</translation>
    </message>
    <message>
        <source>too many fires were waiting</source>
        <translation>等待中的觸發過多</translation>
    </message>
    <message>
        <source>the job was stopped</source>
        <translation>任務已停止</translation>
    </message>
    <message>
        <source>later than the job&apos;s grace allows</source>
        <translation>超過任務的寬限期</translation>
    </message>
    <message>
        <source>it never reached the executor</source>
        <translation>未能送達執行器</translation>
    </message>
    <message>
        <source>the result of the attempt before came after all</source>
        <translation>上一次嘗試的結果最後已送達</translation>
    </message>
    <message>
        <source>the executor refused it</source>
        <translation>遭執行器拒絕</translation>
    </message>
    <message>
        <source>killed on request</source>
        <translation>依要求終止</translation>
    </message>
    <message>
        <source>replaced by a newer fire</source>
        <translation>被較新的觸發取代</translation>
    </message>
    <message>
        <source>the executor was stopped</source>
        <translation>執行器已停止</translation>
    </message>
    <message>
        <source>the executor is gone</source>
        <translation>執行器已失聯</translation>
    </message>
    <message>
        <source>the executor restarted</source>
        <translation>執行器已重新啟動</translation>
    </message>
    <message>
        <source>the executor is idle and sent no result</source>
        <translation>執行器閒置，但未傳回結果</translation>
    </message>
    <message>
        <source>it is not known whether the executor got it</source>
        <translation>無法確定執行器是否已收到</translation>
    </message>
    <message>
        <source>%1 due times up to %2</source>
        <translation>%1 個預定時間，截至 %2</translation>
    </message>
    <message>
        <source>the result came after the fire had been given up as lost</source>
        <translation>結果送達時，該次觸發已被判定為遺失</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>正在終止</translation>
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
        <translation>第 %1 次嘗試</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小時</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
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
        <translation>單獨終止一次執行</translation>
    </message>
    <message>
        <source>take variables and secrets</source>
        <translation>接收變數和機密</translation>
    </message>
    <message>
        <source>refuse a repeated run</source>
        <translation>拒絕重複的執行</translation>
    </message>
    <message>
        <source>run scripts</source>
        <translation>執行指令碼</translation>
    </message>
    <message>
        <source>run Groovy</source>
        <translation>執行 Groovy</translation>
    </message>
    <message>
        <source>Cannot: %1</source>
        <translation>不能：%1</translation>
    </message>
    <message>
        <source>its calendar leaves out that day</source>
        <translation>其行事曆排除了這一天</translation>
    </message>
    <message>
        <source>outside its start and end dates</source>
        <translation>不在起訖日期之內</translation>
    </message>
    <message>
        <source>waiting out its jitter</source>
        <translation>錯峰等待</translation>
    </message>
    <message>
        <source>held by a freeze</source>
        <translation>因凍結而暫緩</translation>
    </message>
    <message>
        <source>waiting for its parents</source>
        <translation>等待父任務</translation>
    </message>
    <message>
        <source>its parents did not end as it needs</source>
        <translation>父任務的結果不符合要求</translation>
    </message>
    <message>
        <source>its parents did not end in time</source>
        <translation>父任務未及時結束</translation>
    </message>
    <message>
        <source>this shard had already succeeded</source>
        <translation>此分片先前已成功</translation>
    </message>
    <message>
        <source>marked as succeeded</source>
        <translation>已標記為成功</translation>
    </message>
    <message>
        <source>the backfill was cancelled</source>
        <translation>回填已取消</translation>
    </message>
    <message>
        <source>the calendar %1 leaves out that day</source>
        <translation>行事曆 %1 排除了這一天</translation>
    </message>
    <message>
        <source>held by freeze %1, %2</source>
        <translation>因凍結 %1（%2）而暫緩</translation>
    </message>
    <message>
        <source>marked as succeeded by %1</source>
        <translation>已由 %1 標記為成功</translation>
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
        <translation>正在執行</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>已成功</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>已失敗</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>已逾時</translation>
    </message>
    <message>
        <source>was killed</source>
        <translation>已被終止</translation>
    </message>
    <message>
        <source>was lost</source>
        <translation>已遺失</translation>
    </message>
    <message>
        <source>was skipped</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>was missed</source>
        <translation>已錯過</translation>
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
        <translation>執行中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>逾時</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>已終止</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>遺失</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>已錯過</translation>
    </message>
    <message>
        <source>On</source>
        <translation>已啟動</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>線上</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>無法連線</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已離線</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Parent job</source>
        <translation>父任務</translation>
    </message>
    <message>
        <source>Misfire</source>
        <translation>過期補執行</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>重新執行</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>檢視者</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作員</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>編輯者</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>管理員</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一個</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後一個</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>輪流</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Consistent hash</source>
        <translation>一致性雜湊</translation>
    </message>
    <message>
        <source>Least often used</source>
        <translation>最不常使用</translation>
    </message>
    <message>
        <source>Least recently used</source>
        <translation>最久未使用</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>容錯移轉</translation>
    </message>
    <message>
        <source>Busy-over</source>
        <translation>忙碌移轉</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>分片廣播</translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s first executor.</source>
        <translation>每次執行都交給群組中的第一個執行器。</translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s last executor.</source>
        <translation>每次執行都交給群組中的最後一個執行器。</translation>
    </message>
    <message>
        <source>The executors take turns.</source>
        <translation>各執行器輪流執行。</translation>
    </message>
    <message>
        <source>Each run goes to an executor picked at random.</source>
        <translation>每次執行都交給隨機選出的執行器。</translation>
    </message>
    <message>
        <source>The job keeps to one executor, and jobs spread over all.</source>
        <translation>同一任務一律交給同一個執行器，不同任務分散到各執行器。</translation>
    </message>
    <message>
        <source>Each run goes to the executor that has had this job least often.</source>
        <translation>每次都交給執行此任務次數最少的執行器。</translation>
    </message>
    <message>
        <source>Each run goes to the executor that has waited longest for this job.</source>
        <translation>每次都交給最久沒有執行此任務的執行器。</translation>
    </message>
    <message>
        <source>Each run goes to the first executor that answers.</source>
        <translation>每次執行都交給第一個有回應的執行器。</translation>
    </message>
    <message>
        <source>Each run goes to the first executor that is not busy with this job.</source>
        <translation>每次執行都交給第一個未忙於此任務的執行器。</translation>
    </message>
    <message>
        <source>Every executor gets a run, each with its own shard number.</source>
        <translation>每個執行器各執行一次，各有自己的分片編號。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排隊</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>A new fire waits until the earlier one has ended.</source>
        <translation>新的觸發會等待先前的觸發結束。</translation>
    </message>
    <message>
        <source>A new fire is recorded as skipped.</source>
        <translation>新的觸發會記為已略過。</translation>
    </message>
    <message>
        <source>A new fire kills the earlier one.</source>
        <translation>新的觸發會終止先前的觸發。</translation>
    </message>
    <message>
        <source>Fire once</source>
        <translation>補執行一次</translation>
    </message>
    <message>
        <source>Fire all</source>
        <translation>全部補執行</translation>
    </message>
    <message>
        <source>Due times later than the grace are recorded as missed.</source>
        <translation>超過寬限期的觸發會記為已錯過。</translation>
    </message>
    <message>
        <source>One run makes up for all due times later than the grace.</source>
        <translation>超過寬限期的所有觸發只補執行一次。</translation>
    </message>
    <message>
        <source>Every late due time is run, in turn.</source>
        <translation>每次過期的觸發都會依序補執行。</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>登入</translation>
    </message>
    <message>
        <source>Failed to sign in</source>
        <translation>登入失敗</translation>
    </message>
    <message>
        <source>Created user</source>
        <translation>建立使用者</translation>
    </message>
    <message>
        <source>Changed user</source>
        <translation>修改使用者</translation>
    </message>
    <message>
        <source>Deleted user</source>
        <translation>刪除使用者</translation>
    </message>
    <message>
        <source>Changed password</source>
        <translation>變更密碼</translation>
    </message>
    <message>
        <source>Created token</source>
        <translation>建立權杖</translation>
    </message>
    <message>
        <source>Revoked token</source>
        <translation>撤銷權杖</translation>
    </message>
    <message>
        <source>Created group</source>
        <translation>建立群組</translation>
    </message>
    <message>
        <source>Changed group</source>
        <translation>修改群組</translation>
    </message>
    <message>
        <source>Deleted group</source>
        <translation>刪除群組</translation>
    </message>
    <message>
        <source>Set group token</source>
        <translation>設定群組權杖</translation>
    </message>
    <message>
        <source>Retired group token</source>
        <translation>停用群組舊權杖</translation>
    </message>
    <message>
        <source>Removed group token</source>
        <translation>移除群組權杖</translation>
    </message>
    <message>
        <source>Drained executor</source>
        <translation>排空執行器</translation>
    </message>
    <message>
        <source>Resumed executor</source>
        <translation>恢復執行器</translation>
    </message>
    <message>
        <source>Set secret</source>
        <translation>設定機密</translation>
    </message>
    <message>
        <source>Deleted secret</source>
        <translation>刪除機密</translation>
    </message>
    <message>
        <source>Forgot all secrets</source>
        <translation>清除所有機密</translation>
    </message>
    <message>
        <source>Created job</source>
        <translation>建立任務</translation>
    </message>
    <message>
        <source>Changed job</source>
        <translation>修改任務</translation>
    </message>
    <message>
        <source>Started job</source>
        <translation>啟動任務</translation>
    </message>
    <message>
        <source>Stopped job</source>
        <translation>停止任務</translation>
    </message>
    <message>
        <source>Deleted job</source>
        <translation>刪除任務</translation>
    </message>
    <message>
        <source>Ran job</source>
        <translation>執行任務</translation>
    </message>
    <message>
        <source>Killed run</source>
        <translation>終止執行</translation>
    </message>
    <message>
        <source>Cleaned up history</source>
        <translation>清理歷史紀錄</translation>
    </message>
    <message>
        <source>The input is not valid</source>
        <translation>輸入無效</translation>
    </message>
    <message>
        <source>It does not exist</source>
        <translation>項目不存在</translation>
    </message>
    <message>
        <source>It conflicts with the present state</source>
        <translation>與目前的狀態衝突</translation>
    </message>
    <message>
        <source>The sign-in is not valid</source>
        <translation>登入無效</translation>
    </message>
    <message>
        <source>You lack the right to do this</source>
        <translation>您沒有權限執行此動作</translation>
    </message>
    <message>
        <source>Too many tries; wait a little</source>
        <translation>嘗試次數過多，請稍後再試</translation>
    </message>
    <message>
        <source>It is too large</source>
        <translation>內容過大</translation>
    </message>
    <message>
        <source>The server cannot serve now</source>
        <translation>伺服器暫時無法提供服務</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>無法連線到伺服器</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>伺服器的憑證不受信任</translation>
    </message>
    <message>
        <source>There was no reply, so it may or may not have happened</source>
        <translation>未收到回應，無法確定動作是否已生效</translation>
    </message>
    <message>
        <source>The reply makes no sense</source>
        <translation>無法解析回應</translation>
    </message>
    <message>
        <source>The storage has failed</source>
        <translation>儲存裝置發生錯誤</translation>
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
        <translation>%1後</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 項</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>未結束</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Imported from XXL-JOB</source>
        <translation>從 XXL-JOB 匯入</translation>
    </message>
    <message>
        <source>Performed a cut-over</source>
        <translation>執行了切換</translation>
    </message>
    <message>
        <source>Created channel</source>
        <translation>建立管道</translation>
    </message>
    <message>
        <source>Changed channel</source>
        <translation>變更管道</translation>
    </message>
    <message>
        <source>Deleted channel</source>
        <translation>刪除管道</translation>
    </message>
    <message>
        <source>Silenced alarms</source>
        <translation>將警示靜音</translation>
    </message>
    <message>
        <source>Ended silence</source>
        <translation>結束靜音</translation>
    </message>
    <message>
        <source>Restored backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>Backfill</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Saved calendar</source>
        <translation>儲存行事曆</translation>
    </message>
    <message>
        <source>Deleted calendar</source>
        <translation>刪除行事曆</translation>
    </message>
    <message>
        <source>Froze jobs</source>
        <translation>凍結任務</translation>
    </message>
    <message>
        <source>Thawed jobs</source>
        <translation>解凍任務</translation>
    </message>
    <message>
        <source>Started backfill</source>
        <translation>開始回填</translation>
    </message>
    <message>
        <source>Cancelled backfill</source>
        <translation>取消回填</translation>
    </message>
    <message>
        <source>Marked as succeeded</source>
        <translation>標記為成功</translation>
    </message>
</context>
<context>
    <name>carillon::Workspace</name>
    <message>
        <source>You will not stay signed in, because the system&apos;s keychain did not take the token (%1).</source>
        <translation>系統鑰匙圈未能儲存權杖（%1），因此無法保持登入。</translation>
    </message>
    <message>
        <source>Import a job file…</source>
        <translation>匯入任務檔案…</translation>
    </message>
    <message>
        <source>Import a job file</source>
        <translation>匯入任務檔案</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>變更密碼…</translation>
    </message>
    <message>
        <source>Export all jobs…</source>
        <translation>匯出所有任務…</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>關閉分頁</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一個分頁</translation>
    </message>
    <message>
        <source>Notify me of failures</source>
        <translation>失敗時通知我</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>下一個窗格</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Filter or find</source>
        <translation>篩選或尋找</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>重新整理</translation>
    </message>
    <message>
        <source>Narrow or widen the side bar</source>
        <translation>收合或展開側邊欄</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n action(s) not yet sent?</source>
        <translation>
            <numerusform>放棄 %n 個尚未送出的操作？</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Admins</source>
        <translation>排程中心</translation>
    </message>
    <message>
        <source>Import a crontab…</source>
        <translation>匯入 crontab…</translation>
    </message>
    <message>
        <source>Import a crontab</source>
        <translation>匯入 crontab</translation>
    </message>
</context>
</TS>
