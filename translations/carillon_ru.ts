<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Problem</name>
    <message>
        <source>has %1 entries; the limit is %2</source>
        <translation>элементов: %1; допустимо не более %2</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 встречается дважды</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>нужно заполнить</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>фильтр</translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation>%1 %2 не существует; может быть, %3?</translation>
    </message>
    <message>
        <source>unknown %1 %2; expected one of %3</source>
        <translation>%1 %2 не существует; допустимы: %3</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 — не целое число от %2 до %3</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>%1 is not a duration; give a unit (ms, s, m, h or d), as in 30s or 1h30m</source>
        <translation>%1 — не длительность; укажите единицу (ms, s, m, h или d), например 30s или 1h30m</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2</source>
        <translation>%1 превышает предел %2</translation>
    </message>
    <message>
        <source>has %1 characters; the limit is %2</source>
        <translation>символов: %1; допустимо не более %2</translation>
    </message>
    <message>
        <source>must be one line, without control characters</source>
        <translation>нужна одна строка без управляющих символов</translation>
    </message>
    <message>
        <source>has %1 bytes; the limit is %2</source>
        <translation>байтов: %1; допустимо не более %2</translation>
    </message>
    <message>
        <source>must be text, without NUL characters</source>
        <translation>нужен текст без символов NUL</translation>
    </message>
    <message>
        <source>%1 must have no slash, and no space at either end</source>
        <translation>в %1 не должно быть косой черты и пробелов по краям</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>должно быть не меньше %1</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>должно быть от %1 до %2</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>не содержит текста</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 определяется дважды</translation>
    </message>
    <message>
        <source>%1 is not an address such as %2</source>
        <translation>%1 — не адрес вида %2</translation>
    </message>
    <message>
        <source>must not start with a bracket</source>
        <translation>не может начинаться со скобки</translation>
    </message>
    <message>
        <source>a variable&apos;s name has letters, digits and _, and no digit first</source>
        <translation>имя переменной состоит из букв, цифр и _ и не начинается с цифры</translation>
    </message>
    <message>
        <source>names that start with CARILLON_ are set by the executor</source>
        <translation>переменные, начинающиеся с CARILLON_, задаёт исполнитель</translation>
    </message>
    <message>
        <source>give either a script or a handler</source>
        <translation>укажите либо скрипт, либо обработчик</translation>
    </message>
    <message>
        <source>must be at most 24d</source>
        <translation>должно быть не больше 24d</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form</source>
        <translation>в %1 нет сертификата в формате PEM</translation>
    </message>
    <message>
        <source>second</source>
        <translation>секунда</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>минута</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>час</translation>
    </message>
    <message>
        <source>day of month</source>
        <translation>день месяца</translation>
    </message>
    <message>
        <source>1-31, ?, L, L-0 to L-30, LW and 1W to 31W</source>
        <translation>1-31, ?, L, от L-0 до L-30, LW и от 1W до 31W</translation>
    </message>
    <message>
        <source>month</source>
        <translation>месяц</translation>
    </message>
    <message>
        <source>1-12 and JAN-DEC</source>
        <translation>1-12 и JAN-DEC</translation>
    </message>
    <message>
        <source>day of week</source>
        <translation>день недели</translation>
    </message>
    <message>
        <source>1-7 (1 is Sunday), SUN-SAT, ?, or alone one day such as FRIL or MON#1 to MON#5</source>
        <translation>1-7 (1 — воскресенье), SUN-SAT, ? или единственный день вида FRIL либо от MON#1 до MON#5</translation>
    </message>
    <message>
        <source>0-7 (0 and 7 are Sunday), SUN-SAT, or alone one day such as FRIL or MON#1 to MON#5</source>
        <translation>0-7 (0 и 7 — воскресенье), SUN-SAT или единственный день вида FRIL либо от MON#1 до MON#5</translation>
    </message>
    <message>
        <source>year</source>
        <translation>год</translation>
    </message>
    <message>
        <source>%1 field: %2</source>
        <translation>поле «%1»: %2</translation>
    </message>
    <message>
        <source>%1 is not allowed; use %2, with * , - and /</source>
        <translation>недопустимое значение %1; используйте %2, а также знаки * , - и /</translation>
    </message>
    <message>
        <source>the step in %1 must be from 1 to %2</source>
        <translation>шаг в %1 должен быть от 1 до %2</translation>
    </message>
    <message>
        <source>the range %1 ends before it starts</source>
        <translation>конец диапазона %1 раньше его начала</translation>
    </message>
    <message>
        <source>day of month and day of week fields: only one of them may be ?</source>
        <translation>поля «день месяца» и «день недели»: знак ? допустим только в одном из них</translation>
    </message>
    <message>
        <source>day of month and day of week fields: give one of them, and ? for the other</source>
        <translation>поля «день месяца» и «день недели»: заполните одно, а в другом поставьте ?</translation>
    </message>
    <message>
        <source>nickname</source>
        <translation>псевдоним</translation>
    </message>
    <message>
        <source>a cron expression may have at most %1 characters</source>
        <translation>наибольшее число символов в выражении cron — %1</translation>
    </message>
    <message>
        <source>expected 5 fields (minute hour day month weekday), or 6 or 7 (second minute hour day month weekday year), not %1</source>
        <translation>нужно 5 полей (минута, час, день, месяц, день недели) либо 6 или 7 (секунда, минута, час, день, месяц, день недели, год), а не %1</translation>
    </message>
    <message>
        <source>unknown time zone %1; expected a name such as Europe/Berlin or UTC</source>
        <translation>неизвестный часовой пояс %1; нужно имя вида Europe/Berlin или UTC</translation>
    </message>
    <message>
        <source>this machine&apos;s time zone has no name; give one, such as Europe/Berlin</source>
        <translation>у часового пояса этого компьютера нет имени; укажите его, например Europe/Berlin</translation>
    </message>
    <message>
        <source>%1 is not a time such as 2027-03-14 07:00 or 2027-03-14T07:00:00Z</source>
        <translation>%1 — не время вида 2027-03-14 07:00 или 2027-03-14T07:00:00Z</translation>
    </message>
    <message>
        <source>%1 does not exist in %2: the clocks skip it</source>
        <translation>времени %1 нет в поясе %2: оно пропускается при переводе часов</translation>
    </message>
    <message>
        <source>%1 comes twice in %2; add an offset, such as +01:00</source>
        <translation>время %1 наступает в поясе %2 дважды; добавьте смещение, например +01:00</translation>
    </message>
    <message>
        <source>%1 is not an e-mail address</source>
        <translation>%1 — не адрес электронной почты</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>must be a URL that starts with https:// or http://</source>
        <translation>нужен URL, начинающийся с https:// или http://</translation>
    </message>
    <message>
        <source>must be smtp://HOST:PORT for STARTTLS, smtps://HOST:PORT for TLS, or smtp+plain://HOST:PORT for neither</source>
        <translation>нужен smtp://HOST:PORT для STARTTLS, smtps://HOST:PORT для TLS или smtp+plain://HOST:PORT без шифрования</translation>
    </message>
    <message>
        <source>this service takes none; its URL is the secret</source>
        <translation>этому сервису он не нужен: секретом служит URL</translation>
    </message>
    <message>
        <source>needs at least 16 characters, to sign with</source>
        <translation>для подписи нужно не менее 16 символов</translation>
    </message>
    <message>
        <source>a login needs both a user and a password</source>
        <translation>для входа нужны и пользователь, и пароль</translation>
    </message>
    <message>
        <source>is for e-mail only</source>
        <translation>только для эл. почты</translation>
    </message>
    <message>
        <source>a login needs STARTTLS or TLS</source>
        <translation>для входа нужен STARTTLS или TLS</translation>
    </message>
    <message>
        <source>needs an address for the groups&apos; alarms</source>
        <translation>нужен адрес для оповещений групп</translation>
    </message>
    <message>
        <source>must be certificates in PEM, and no key</source>
        <translation>нужны сертификаты в PEM, без ключа</translation>
    </message>
    <message>
        <source>must be at most 12h</source>
        <translation>не более 12h</translation>
    </message>
    <message>
        <source>must be cron or every</source>
        <translation>допустимы только cron и every</translation>
    </message>
    <message>
        <source>must have no comma</source>
        <translation>не должно содержать запятых</translation>
    </message>
    <message>
        <source>a range runs forwards, for at most a year</source>
        <translation>диапазон идёт вперёд и не длиннее года</translation>
    </message>
    <message>
        <source>a calendar has at most %1 days</source>
        <translation>в календаре может быть не больше %1 дней</translation>
    </message>
    <message>
        <source>the event %1 has no date that can be read</source>
        <translation>у события %1 нет читаемой даты</translation>
    </message>
    <message>
        <source>is not one whole iCalendar</source>
        <translation>не является целым файлом iCalendar</translation>
    </message>
    <message>
        <source>has no dates</source>
        <translation>не содержит дат</translation>
    </message>
    <message>
        <source>has two dates; write a range as FIRST..LAST, and else one date a line</source>
        <translation>содержит две даты; пишите диапазон как ПЕРВАЯ..ПОСЛЕДНЯЯ, иначе по одной дате в строке</translation>
    </message>
    <message>
        <source>is before the start date</source>
        <translation>раньше даты начала</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>должно быть не больше %1</translation>
    </message>
    <message>
        <source>differs from that of the cron; give it in the schedule only</source>
        <translation>отличается от пояса cron; укажите его только в расписании</translation>
    </message>
    <message>
        <source>is this handler&apos;s code, so no parent&apos;s result may go into it</source>
        <translation>служит кодом этого обработчика, поэтому результат родителя в него подставлять нельзя</translation>
    </message>
    <message>
        <source>%1 must be one word, without a comma</source>
        <translation>%1 должно быть одним словом без запятой</translation>
    </message>
    <message>
        <source>%1 is among the holidays too</source>
        <translation>%1 есть и среди праздников</translation>
    </message>
    <message>
        <source>%1 is not an offset such as -1d; the units are y, mo, w, d, h, m and s</source>
        <translation>%1 — не смещение вида -1d; единицы: y, mo, w, d, h, m и s</translation>
    </message>
    <message>
        <source>%1 is not a format such as yyyy-MM-dd HH:mm:ss, unix or unixms</source>
        <translation>%1 — не формат вида yyyy-MM-dd HH:mm:ss, unix или unixms</translation>
    </message>
    <message>
        <source>%1 is not a placeholder; there are due and result</source>
        <translation>%1 — не подстановка; есть due и result</translation>
    </message>
    <message>
        <source>%1 is not among the jobs that it waits for</source>
        <translation>%1 нет среди заданий, которых оно ждёт</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2027-03-14, with the year first</source>
        <translation>%1 — не дата вида 2027-03-14, где год идёт первым</translation>
    </message>
</context>
<context>
    <name>carillon::AccountsScreen</name>
    <message>
        <source>Users</source>
        <translation>Пользователи</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Секреты</translation>
    </message>
</context>
<context>
    <name>carillon::AdminWatch</name>
    <message>
        <source>No admin leads, so nothing fires</source>
        <translation>Нет ведущего сервера: задания не запускаются</translation>
    </message>
    <message>
        <source>Admins: %1 of %2</source>
        <translation>Серверы: %1 из %2</translation>
    </message>
    <message>
        <source>Admins: %1</source>
        <translation>Серверы: %1</translation>
    </message>
</context>
<context>
    <name>carillon::AdminsView</name>
    <message>
        <source>How far its clock is ahead of the database&apos;s.</source>
        <translation>Насколько его часы опережают часы базы данных.</translation>
    </message>
    <message>
        <source>Admins</source>
        <translation>Серверы</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>Сдвиг часов</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Последний сигнал</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Ведущий</translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation>Резервный</translation>
    </message>
    <message>
        <source>Wrong clock</source>
        <translation>Неверные часы</translation>
    </message>
    <message>
        <source>Cannot lead</source>
        <translation>Не может вести</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Молчит</translation>
    </message>
    <message>
        <source>It does not lead while its clock is this far from the database&apos;s.</source>
        <translation>Он не станет ведущим, пока его часы так расходятся с часами базы данных.</translation>
    </message>
    <message>
        <source>This console is connected to it.</source>
        <translation>Эта консоль подключена к нему.</translation>
    </message>
</context>
<context>
    <name>carillon::AgendaTable</name>
    <message>
        <source>Next fires</source>
        <translation>Ближайшие срабатывания</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>По плану</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>Сработает</translation>
    </message>
    <message>
        <source>now</source>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Расписание</translation>
    </message>
    <message>
        <source>Nothing is scheduled.</source>
        <translation>Ничего не запланировано.</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmRulesEdit</name>
    <message>
        <source>No limit; or such as 20m</source>
        <translation>Без ограничения; или, например, 20m</translation>
    </message>
    <message>
        <source>No deadline; or such as 26h, or 0 0 7 * * ?</source>
        <translation>Без срока; или, например, 26h или 0 0 7 * * ?</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Besides those of its group.</source>
        <translation>В дополнение к каналам группы.</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>Дольше чем</translation>
    </message>
    <message>
        <source>Success by</source>
        <translation>Успех до</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовой пояс</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmWording</name>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Тайм-аут</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Потерян</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Просрочка</translation>
    </message>
    <message>
        <source>Running too long</source>
        <translation>Выполняется слишком долго</translation>
    </message>
    <message>
        <source>No success in time</source>
        <translation>Нет успеха в срок</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Восстановлено</translation>
    </message>
    <message>
        <source>Executor down</source>
        <translation>Исполнитель недоступен</translation>
    </message>
    <message>
        <source>Executor back</source>
        <translation>Исполнитель вернулся</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидает</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Отправлено</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>Заглушено</translation>
    </message>
    <message>
        <source>Undelivered</source>
        <translation>Не доставлено</translation>
    </message>
    <message>
        <source>This is a test of an alarm channel</source>
        <translation>Это проверка канала оповещений</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n due time(s)</source>
        <translation>
            <numerusform>%n плановое срабатывание</numerusform>
            <numerusform>%n плановых срабатывания</numerusform>
            <numerusform>%n плановых срабатываний</numerusform>
        </translation>
    </message>
    <message>
        <source>not done after %1</source>
        <translation>не завершено за %1</translation>
    </message>
    <message>
        <source>no success by %1</source>
        <translation>нет успеха к %1</translation>
    </message>
    <message>
        <source>no heartbeat for %1</source>
        <translation>нет сигнала уже %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>По плану</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1, попытка %2</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Исполнитель</translation>
    </message>
    <message numerus="yes">
        <source>%n alarm(s)</source>
        <translation>
            <numerusform>%n оповещение</numerusform>
            <numerusform>%n оповещения</numerusform>
            <numerusform>%n оповещений</numerusform>
        </translation>
    </message>
    <message>
        <source>End of the log:</source>
        <translation>Конец журнала:</translation>
    </message>
    <message>
        <source>%1 more are in the console, under Alarms.</source>
        <translation>Ещё %1 — в консоли, в разделе «Оповещения».</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Всё</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmsPane</name>
    <message>
        <source>Alarms</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>В любом состоянии</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>Перейти к объекту</translation>
    </message>
    <message>
        <source>Silence…</source>
        <translation>Заглушить…</translation>
    </message>
    <message>
        <source>Show the channels</source>
        <translation>Показать каналы</translation>
    </message>
    <message>
        <source>No alarms. They are raised only for jobs that have a channel or an e-mail address.</source>
        <translation>Оповещений нет. Они создаются только для заданий с каналом или адресом почты.</translation>
    </message>
    <message>
        <source>Select one alarm.</source>
        <translation>Выберите одно оповещение.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Оповещение</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
</context>
<context>
    <name>carillon::AlarmsScreen</name>
    <message>
        <source>Deliveries</source>
        <translation>Доставка</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Silences</source>
        <translation>Тишина</translation>
    </message>
</context>
<context>
    <name>carillon::AuditScreen</name>
    <message>
        <source>User, or group: action: job:</source>
        <translation>Пользователь или group: action: job:</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Export the audit</source>
        <translation>Экспорт аудита</translation>
    </message>
</context>
<context>
    <name>carillon::AuditView</name>
    <message>
        <source>Audit</source>
        <translation>Аудит</translation>
    </message>
    <message>
        <source>No entries.</source>
        <translation>Записей нет.</translation>
    </message>
    <message>
        <source>Only an administrator sees the audit.</source>
        <translation>Аудит доступен только администратору.</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>Перейти к объекту</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
</context>
<context>
    <name>carillon::BackfillQuestion</name>
    <message>
        <source>Backfill %1</source>
        <translation>Досчёт: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Also the jobs that come after it</source>
        <translation>Также задания, идущие после него</translation>
    </message>
    <message>
        <source>The first fires</source>
        <translation>Первые срабатывания</translation>
    </message>
    <message>
        <source>From</source>
        <translation>С</translation>
    </message>
    <message>
        <source>A day or a time, in the job&apos;s zone.</source>
        <translation>День или время в поясе задания.</translation>
    </message>
    <message>
        <source>Up to and including</source>
        <translation>По (включительно)</translation>
    </message>
    <message>
        <source>Fires at once</source>
        <translation>Одновременно</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>По плану</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fire(s), the last for %1</source>
        <translation>
            <numerusform>%Ln срабатывание, последнее за %1</numerusform>
            <numerusform>%Ln срабатывания, последнее за %1</numerusform>
            <numerusform>%Ln срабатываний, последнее за %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::BackfillsPane</name>
    <message>
        <source>Backfills</source>
        <translation>Досчёты</translation>
    </message>
    <message>
        <source>Show runs</source>
        <translation>Показать запуски</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>Отменить остальное</translation>
    </message>
    <message>
        <source>Cancel the backfill of %1</source>
        <translation>Отмена досчёта: %1</translation>
    </message>
    <message>
        <source>There are no backfills. Start one from a job&apos;s menu.</source>
        <translation>Досчётов нет. Запустить досчёт можно из меню задания.</translation>
    </message>
    <message>
        <source>Select one backfill.</source>
        <translation>Выберите один досчёт.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>From</source>
        <translation>С</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>До</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>This backfill has ended.</source>
        <translation>Этот досчёт завершён.</translation>
    </message>
</context>
<context>
    <name>carillon::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Копировать подробности</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>carillon::Batch</name>
    <message numerus="yes">
        <source>%n action(s) done</source>
        <translation>
            <numerusform>Выполнено %n действие</numerusform>
            <numerusform>Выполнено %n действия</numerusform>
            <numerusform>Выполнено %n действий</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 failed (see Activity); the first error</source>
        <translation>Не удалось: %1 из %2 (см. «Действия»); первая ошибка</translation>
    </message>
</context>
<context>
    <name>carillon::CalendarQuestion</name>
    <message>
        <source>New calendar</source>
        <translation>Новый календарь</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Добавить из файла…</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Добавить из файла</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>Праздники</translation>
    </message>
    <message>
        <source>One a line: 2030-01-01, or 2030-10-01..2030-10-07.</source>
        <translation>По одной записи в строке: 2030-01-01 или 2030-10-01..2030-10-07.</translation>
    </message>
    <message>
        <source>Extra working days</source>
        <translation>Рабочие выходные</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>Выходные</translation>
    </message>
    <message>
        <source>An iCalendar file, or a list of dates.</source>
        <translation>Файл iCalendar или список дат.</translation>
    </message>
    <message>
        <source>there is already such a calendar</source>
        <translation>такой календарь уже есть</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение: %1</translation>
    </message>
</context>
<context>
    <name>carillon::CalendarsPane</name>
    <message>
        <source>Calendars</source>
        <translation>Календари</translation>
    </message>
    <message>
        <source>New calendar…</source>
        <translation>Новый календарь…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>A calendar tells jobs which days are holidays and which are worked.</source>
        <translation>Календарь сообщает заданиям, какие дни праздничные, а какие рабочие.</translation>
    </message>
    <message>
        <source>Select one calendar.</source>
        <translation>Выберите один календарь.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>Праздники</translation>
    </message>
    <message>
        <source>Extra working days</source>
        <translation>Рабочие выходные</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>Выходные</translation>
    </message>
    <message>
        <source>Last holiday</source>
        <translation>Последний праздник</translation>
    </message>
    <message>
        <source>Delete the calendar %1?</source>
        <translation>Удалить календарь %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удаление: %1</translation>
    </message>
</context>
<context>
    <name>carillon::ChannelQuestion</name>
    <message>
        <source>Edit the channel %1</source>
        <translation>Изменить канал %1</translation>
    </message>
    <message>
        <source>New channel</source>
        <translation>Новый канал</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>All groups, later ones too</source>
        <translation>Все группы, включая будущие</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Эл. почта</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Вебхук</translation>
    </message>
    <message>
        <source>DingTalk</source>
        <translation>DingTalk</translation>
    </message>
    <message>
        <source>WeCom</source>
        <translation>WeCom</translation>
    </message>
    <message>
        <source>Feishu</source>
        <translation>Feishu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>smtp://HOST:587 for STARTTLS, smtps://HOST:465 for TLS, or smtp+plain://HOST:25.</source>
        <translation>smtp://HOST:587 для STARTTLS, smtps://HOST:465 для TLS или smtp+plain://HOST:25.</translation>
    </message>
    <message>
        <source>Leave it empty to keep it.</source>
        <translation>Оставьте пустым, чтобы не менять.</translation>
    </message>
    <message>
        <source>It is kept secret, and not shown again.</source>
        <translation>Хранится в секрете и больше не показывается.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Секрет</translation>
    </message>
    <message>
        <source>The user&apos;s password.</source>
        <translation>Пароль пользователя.</translation>
    </message>
    <message>
        <source>The key that messages are signed with.</source>
        <translation>Ключ, которым подписываются сообщения.</translation>
    </message>
    <message>
        <source>From</source>
        <comment>e-mail</comment>
        <translation>Отправитель</translation>
    </message>
    <message>
        <source>To</source>
        <comment>e-mail</comment>
        <translation>Получатели</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>Оповещения для</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Between two messages. What comes up meanwhile goes into one digest.</source>
        <translation>Между двумя сообщениями. Всё, что случится за это время, попадёт в одну сводку.</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>Сертификаты УЦ</translation>
    </message>
    <message>
        <source>PEM, for a server that the system does not trust.</source>
        <translation>PEM, для сервера, которому не доверяет система.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение: %1</translation>
    </message>
</context>
<context>
    <name>carillon::ChannelsPane</name>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>New channel…</source>
        <translation>Новый канал…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Send a test…</source>
        <translation>Проверить…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>No channels yet, so nobody hears of trouble.</source>
        <translation>Каналов пока нет, поэтому о сбоях никто не узнает.</translation>
    </message>
    <message>
        <source>Select one channel.</source>
        <translation>Выберите один канал.</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Все группы</translation>
    </message>
    <message>
        <source>jobs&apos; own addresses</source>
        <translation>собственные адреса заданий</translation>
    </message>
    <message>
        <source>Only jobs that name it</source>
        <translation>Только задания, где он указан</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>Оповещения для</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>To</source>
        <comment>e-mail</comment>
        <translation>Получатели</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Send a test to %1</source>
        <translation>Отправить проверку в %1</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>The admin sends it through %1, which can take half a minute to fail.</source>
        <translation>Сервер отправит её через %1; ошибки можно ждать до полуминуты.</translation>
    </message>
    <message>
        <source>Delete the channel %1?</source>
        <translation>Удалить канал %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Alarms that wait for it are not sent.</source>
        <translation>Ожидающие его оповещения не будут отправлены.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удаление: %1</translation>
    </message>
</context>
<context>
    <name>carillon::CleanUpQuestion</name>
    <message>
        <source>Clean up the history</source>
        <translation>Очистка истории</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>Все задания</translation>
    </message>
    <message>
        <source>The job %1</source>
        <translation>Задание %1</translation>
    </message>
    <message>
        <source>The group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message numerus="yes">
        <source>Runs older than %n month(s)</source>
        <translation>
            <numerusform>Запуски старше %n месяца</numerusform>
            <numerusform>Запуски старше %n месяцев</numerusform>
            <numerusform>Запуски старше %n месяцев</numerusform>
        </translation>
    </message>
    <message>
        <source>All but the newest %1</source>
        <translation>Все, кроме последних %1</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Все запуски</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Open fires and the overview&apos;s totals stay. Logs stay on the executors.</source>
        <translation>Незавершённые срабатывания и итоги в обзоре сохранятся. Журналы останутся на исполнителях.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Удаление…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)</source>
        <translation>
            <numerusform>Удалить %Ln запуск</numerusform>
            <numerusform>Удалить %Ln запуска</numerusform>
            <numerusform>Удалить %Ln запусков</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Подсчёт…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will be removed for good.</source>
        <translation>
            <numerusform>Будет безвозвратно удалён %Ln запуск.</numerusform>
            <numerusform>Будут безвозвратно удалены %Ln запуска.</numerusform>
            <numerusform>Будет безвозвратно удалено %Ln запусков.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::CommandPalette</name>
    <message>
        <source>Go to or do…</source>
        <translation>Перейти или выполнить…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Start with j for jobs, r for a run&apos;s id, e for executors, p for profiles or &gt; for commands, or paste a link.</source>
        <translation>Начните с j для заданий, r для ID запуска, e для исполнителей, p для профилей, &gt; для команд или вставьте ссылку.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Open this link</source>
        <translation>Открыть эту ссылку</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Запуск %1</translation>
    </message>
</context>
<context>
    <name>carillon::ConnectPage</name>
    <message>
        <source>Such as Production</source>
        <translation>Например, Продакшен</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Янтарный</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Серый</translation>
    </message>
    <message>
        <source>Only for https:// with your own certificate</source>
        <translation>Только для https:// со своим сертификатом</translation>
    </message>
    <message>
        <source>Stay signed in</source>
        <translation>Оставаться в системе</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>Delete profile…</source>
        <translation>Удалить профиль…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Сертификат</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>One address, or several with commas between them.</source>
        <translation>Один адрес или несколько через запятую.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Keeps a token in the system&apos;s keychain, never the password.</source>
        <translation>В системной связке ключей хранится токен, но не пароль.</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Профили</translation>
    </message>
    <message>
        <source>Choose a cluster to connect to.</source>
        <translation>Выберите кластер для подключения.</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Новый профиль</translation>
    </message>
    <message>
        <source>Delete the profile %1?</source>
        <translation>Удалить профиль %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Its layout, its saved filters and its sign-in go too. Nothing changes on the admin.</source>
        <translation>Его расположение панелей, сохранённые фильтры и данные для входа тоже будут удалены. На сервере ничего не изменится.</translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation>Неверное имя пользователя или пароль.</translation>
    </message>
    <message>
        <source>The sign-in has ended. Enter your password.</source>
        <translation>Сеанс завершён. Введите пароль.</translation>
    </message>
    <message>
        <source>The admin has version %1, and this console %2. Use a console of the admin&apos;s version.</source>
        <translation>Версия сервера — %1, а этой консоли — %2. Используйте консоль той же версии, что и сервер.</translation>
    </message>
    <message>
        <source>No admin answers at %1 (%2). Check the address, and that the admin is running.</source>
        <translation>Сервер по адресу %1 не отвечает (%2). Проверьте адрес и убедитесь, что сервер запущен.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2). If it is your own, choose it, or its authority&apos;s, above.</source>
        <translation>Сертификат %1 не является доверенным (%2). Если он ваш, укажите выше его или сертификат его удостоверяющего центра.</translation>
    </message>
    <message>
        <source>Admin URLs</source>
        <translation>Адреса серверов</translation>
    </message>
</context>
<context>
    <name>carillon::Connection</name>
    <message>
        <source>This needs the role %1.</source>
        <translation>Нужна роль «%1».</translation>
    </message>
    <message>
        <source>This needs the role %1 in the group %2.</source>
        <translation>Нужна роль «%1» в группе %2.</translation>
    </message>
    <message>
        <source>There is no connection to the admin.</source>
        <translation>Нет соединения с сервером.</translation>
    </message>
</context>
<context>
    <name>carillon::ConnectionStatus</name>
    <message>
        <source>Retry now</source>
        <translation>Повторить сейчас</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>Войти снова…</translation>
    </message>
    <message>
        <source>Live on %1</source>
        <translation>Подключено к %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Нет соединения</translation>
    </message>
    <message>
        <source>Your sign-in has ended. What you see is %1 old. Your tabs and drafts stay.</source>
        <translation>Сеанс завершён. Данные получены %1 назад. Вкладки и черновики сохранятся.</translation>
    </message>
    <message>
        <source>Trying again in %1.</source>
        <translation>Новая попытка через %1.</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Новая попытка…</translation>
    </message>
    <message>
        <source>%1. What you see is %2 old.</source>
        <translation>%1. Показаны данные давностью %2.</translation>
    </message>
</context>
<context>
    <name>carillon::CronPicker</name>
    <message>
        <source>Field of the cron expression</source>
        <translation>Поле выражения cron</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Секунда</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Минута</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Месяц</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Год</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Каждый день</translation>
    </message>
    <message>
        <source>On these days of the month</source>
        <translation>В эти дни месяца</translation>
    </message>
    <message>
        <source>On these days of the week</source>
        <translation>В эти дни недели</translation>
    </message>
    <message>
        <source>On the last day of the month</source>
        <translation>В последний день месяца</translation>
    </message>
    <message>
        <source>On the last weekday of the month</source>
        <translation>В последний будний день месяца</translation>
    </message>
    <message>
        <source>On the weekday nearest to these days</source>
        <translation>В будний день, ближайший к этим числам</translation>
    </message>
    <message>
        <source>On the month&apos;s first…</source>
        <translation>В день недели, 1-й раз в месяце…</translation>
    </message>
    <message>
        <source>On the month&apos;s second…</source>
        <translation>В день недели, 2-й раз в месяце…</translation>
    </message>
    <message>
        <source>On the month&apos;s third…</source>
        <translation>В день недели, 3-й раз в месяце…</translation>
    </message>
    <message>
        <source>On the month&apos;s fourth…</source>
        <translation>В день недели, 4-й раз в месяце…</translation>
    </message>
    <message>
        <source>On the month&apos;s fifth…</source>
        <translation>В день недели, 5-й раз в месяце…</translation>
    </message>
    <message>
        <source>On the month&apos;s last…</source>
        <translation>В день недели, последний раз в месяце…</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>Каждую секунду</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Каждую минуту</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Каждый час</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>Каждый месяц</translation>
    </message>
    <message>
        <source>Every year</source>
        <translation>Каждый год</translation>
    </message>
    <message numerus="yes">
        <source>Every %n second(s)</source>
        <translation>
            <numerusform>Каждую %n секунду</numerusform>
            <numerusform>Каждые %n секунды</numerusform>
            <numerusform>Каждые %n секунд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Каждую %n минуту</numerusform>
            <numerusform>Каждые %n минуты</numerusform>
            <numerusform>Каждые %n минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>Каждый %n час</numerusform>
            <numerusform>Каждые %n часа</numerusform>
            <numerusform>Каждые %n часов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation>
            <numerusform>Каждый %n месяц</numerusform>
            <numerusform>Каждые %n месяца</numerusform>
            <numerusform>Каждые %n месяцев</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those chosen below</source>
        <translation>Только выбранные ниже</translation>
    </message>
</context>
<context>
    <name>carillon::Crontab</name>
    <message>
        <source>%1 can be a user or a program; say whether this is a user&apos;s crontab or the system&apos;s</source>
        <translation>%1 может быть пользователем или программой; укажите, пользовательский это crontab или системный</translation>
    </message>
    <message>
        <source>it is not UTF-8</source>
        <translation>это не UTF-8</translation>
    </message>
    <message>
        <source>expected five time fields and a command, or NAME=VALUE</source>
        <translation>ожидаются пять полей времени и команда либо ИМЯ=ЗНАЧЕНИЕ</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>the variable %1 is left out</source>
        <translation>переменная %1 не переносится</translation>
    </message>
    <message>
        <source>of MAILTO, only whole e-mail addresses are kept</source>
        <translation>из MAILTO сохраняются только полные адреса почты</translation>
    </message>
    <message>
        <source>MAILTO becomes the jobs&apos; e-mail list; their output goes to the log, and is not mailed</source>
        <translation>MAILTO становится списком адресов заданий; их вывод попадает в журнал и по почте не отправляется</translation>
    </message>
    <message>
        <source>a crontab has five time fields, and this line has more</source>
        <translation>в crontab пять полей времени, а в этой строке их больше</translation>
    </message>
    <message>
        <source>there is no @reboot, so the job runs only by hand</source>
        <translation>@reboot не поддерживается, поэтому задание запускается только вручную</translation>
    </message>
    <message>
        <source>expected a user and a command</source>
        <translation>ожидаются пользователь и команда</translation>
    </message>
    <message>
        <source>the job runs as the executor&apos;s user, and not as %1</source>
        <translation>задание выполняется от пользователя исполнителя, а не от %1</translation>
    </message>
    <message>
        <source>it has no jobs</source>
        <translation>в нём нет заданий</translation>
    </message>
    <message>
        <source>the job runs only by hand until it has a schedule: %1</source>
        <translation>задание запускается только вручную, пока у него нет расписания: %1</translation>
    </message>
    <message>
        <source>cron&apos;s flag %1 is left out</source>
        <translation>флаг cron %1 не переносится</translation>
    </message>
</context>
<context>
    <name>carillon::CrontabQuestion</name>
    <message>
        <source>Import a crontab</source>
        <translation>Импорт crontab</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Определить по файлу</translation>
    </message>
    <message>
        <source>A user&apos;s crontab</source>
        <translation>Пользовательский crontab</translation>
    </message>
    <message>
        <source>The system&apos;s, with a user before each command</source>
        <translation>Системный, с пользователем перед каждой командой</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовой пояс</translation>
    </message>
    <message>
        <source>That of the machine on which cron runs.</source>
        <translation>Пояс машины, на которой работает cron.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
</context>
<context>
    <name>carillon::CutOverQuestion</name>
    <message>
        <source>Cut over from XXL-JOB</source>
        <translation>Переключение с XXL-JOB</translation>
    </message>
    <message>
        <source>Cut over</source>
        <translation>Переключить</translation>
    </message>
    <message>
        <source>From XXL-JOB to Carillon</source>
        <translation>С XXL-JOB на Carillon</translation>
    </message>
    <message>
        <source>Back to XXL-JOB</source>
        <translation>Обратно на XXL-JOB</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Все группы</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Stop the jobs in XXL-JOB first, and import once more.</source>
        <translation>Сначала остановите задания в XXL-JOB и повторите импорт.</translation>
    </message>
    <message numerus="yes">
        <source>Cut over %Ln job(s)</source>
        <translation>
            <numerusform>Переключить %Ln задание</numerusform>
            <numerusform>Переключить %Ln задания</numerusform>
            <numerusform>Переключить %Ln заданий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be stopped.</source>
        <translation>
            <numerusform>Будет остановлено %Ln импортированное задание.</numerusform>
            <numerusform>Будут остановлены %Ln импортированных задания.</numerusform>
            <numerusform>Будут остановлены %Ln импортированных заданий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be started.</source>
        <translation>
            <numerusform>Будет включено %Ln импортированное задание.</numerusform>
            <numerusform>Будут включены %Ln импортированных задания.</numerusform>
            <numerusform>Будут включены %Ln импортированных заданий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln due time(s) will be made up.</source>
        <translation>
            <numerusform>Будет навёрстан %Ln срок.</numerusform>
            <numerusform>Будут навёрстаны %Ln срока.</numerusform>
            <numerusform>Будут навёрстаны %Ln сроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>No executor takes the runs of:</source>
        <translation>Ни один исполнитель не принимает запуски групп:</translation>
    </message>
    <message>
        <source>Go ahead despite the groups named below</source>
        <translation>Продолжить, несмотря на названные ниже группы</translation>
    </message>
    <message>
        <source>Still on in XXL-JOB at the last import:</source>
        <translation>При последнем импорте ещё были включены в XXL-JOB:</translation>
    </message>
</context>
<context>
    <name>carillon::DependencyEdit</name>
    <message>
        <source>Parents</source>
        <translation>Родители</translation>
    </message>
    <message>
        <source>It fires when they have ended.</source>
        <translation>Задание срабатывает, когда они завершатся.</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Срабатывает</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Нужны</translation>
    </message>
    <message>
        <source>Waits at most</source>
        <translation>Ждёт не дольше</translation>
    </message>
    <message>
        <source>For the others, from when the first has ended.</source>
        <translation>Остальных, считая с завершения первого.</translation>
    </message>
</context>
<context>
    <name>carillon::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Предыдущее изменение</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Следующее изменение</translation>
    </message>
</context>
<context>
    <name>carillon::EnvironmentEdit</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorTree</name>
    <message>
        <source>Executors</source>
        <translation>Исполнители</translation>
    </message>
    <message>
        <source>Group or executor</source>
        <translation>Группа или исполнитель</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Последний сигнал</translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Handlers and notes</source>
        <translation>Обработчики и примечания</translation>
    </message>
    <message>
        <source>No executor</source>
        <translation>Нет исполнителя</translation>
    </message>
    <message>
        <source>%1 of %2 serving</source>
        <translation>В работе %1 из %2</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Запаздывает</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Выведен</translation>
    </message>
    <message>
        <source>%1, drained</source>
        <translation>%1, выведен</translation>
    </message>
    <message>
        <source>Executors register themselves</source>
        <translation>Исполнители регистрируются сами</translation>
    </message>
    <message>
        <source>Fixed addresses</source>
        <translation>Фиксированные адреса</translation>
    </message>
    <message>
        <source>own token, and the previous one</source>
        <translation>свой токен и предыдущий</translation>
    </message>
    <message>
        <source>own token</source>
        <translation>свой токен</translation>
    </message>
    <message>
        <source>Speaks</source>
        <translation>Протокол</translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorsScreen</name>
    <message>
        <source>Group, title or address</source>
        <translation>Группа, название или адрес</translation>
    </message>
    <message>
        <source>Drain…</source>
        <translation>Вывести из работы…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Вернуть в работу</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Новая группа…</translation>
    </message>
    <message>
        <source>Edit group…</source>
        <translation>Изменить группу…</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>Удалить группу…</translation>
    </message>
    <message>
        <source>New executor token…</source>
        <translation>Новый токен исполнителей…</translation>
    </message>
    <message>
        <source>Retire the previous token…</source>
        <translation>Отозвать предыдущий токен…</translation>
    </message>
    <message>
        <source>Use the global token…</source>
        <translation>Использовать общий токен…</translation>
    </message>
    <message>
        <source>Show the group&apos;s jobs</source>
        <translation>Показать задания группы</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>Сбросить фильтр</translation>
    </message>
    <message>
        <source>Select one group.</source>
        <translation>Выберите одну группу.</translation>
    </message>
    <message>
        <source>The group has only one valid token.</source>
        <translation>У группы только один действующий токен.</translation>
    </message>
    <message>
        <source>The group has no token of its own.</source>
        <translation>У группы нет своего токена.</translation>
    </message>
    <message>
        <source>Select a drained executor.</source>
        <translation>Выберите исполнителя, выведенного из работы.</translation>
    </message>
    <message>
        <source>Select an executor that is not drained.</source>
        <translation>Выберите исполнителя, не выведенного из работы.</translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>По этому фильтру ничего не найдено.</translation>
    </message>
    <message>
        <source>No groups yet. An executor makes its group when it registers.</source>
        <translation>Групп пока нет. Исполнитель создаёт свою группу при регистрации.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (группа %2)</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>Вывод из работы: %1</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>Возврат в работу: %1</translation>
    </message>
    <message numerus="yes">
        <source>Drain %n executor(s)?</source>
        <translation>
            <numerusform>Вывести из работы %n исполнителя?</numerusform>
            <numerusform>Вывести из работы %n исполнителей?</numerusform>
            <numerusform>Вывести из работы %n исполнителей?</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Вывести</translation>
    </message>
    <message>
        <source>A drained executor finishes the runs that it has, and gets no new ones until you resume it.</source>
        <translation>Выведенный исполнитель завершает свои запуски и не получает новых, пока вы не вернёте его в работу.</translation>
    </message>
    <message>
        <source>Cut over from XXL-JOB…</source>
        <translation>Переключить с XXL-JOB…</translation>
    </message>
</context>
<context>
    <name>carillon::ExportProgress</name>
    <message>
        <source>Export to %1</source>
        <translation>Экспорт в %1</translation>
    </message>
    <message>
        <source>Fetched so far: %L1</source>
        <translation>Уже получено: %L1</translation>
    </message>
</context>
<context>
    <name>carillon::FlowChart</name>
    <message>
        <source>No fire in this flow</source>
        <translation>В этом потоке не срабатывало</translation>
    </message>
</context>
<context>
    <name>carillon::FlowPane</name>
    <message>
        <source>Run %1, due %2</source>
        <translation>Запуск %1, по плану %2</translation>
    </message>
    <message>
        <source>This job has no parents and no children.</source>
        <translation>У этого задания нет родительских и дочерних заданий.</translation>
    </message>
    <message>
        <source>Only the nearest %1 jobs are shown.</source>
        <translation>Показаны только ближайшие задания: %1.</translation>
    </message>
</context>
<context>
    <name>carillon::FreezeQuestion</name>
    <message>
        <source>Even if a freeze holds the job</source>
        <translation>Даже если задание заморожено</translation>
    </message>
    <message>
        <source>New freeze</source>
        <translation>Новая заморозка</translation>
    </message>
    <message>
        <source>Freeze</source>
        <comment>verb</comment>
        <translation>Заморозить</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любые</translation>
    </message>
    <message>
        <source>Except jobs</source>
        <translation>Кроме заданий</translation>
    </message>
    <message>
        <source>Now; or such as 2030-03-14 22:00</source>
        <translation>Сейчас; или, например, 2030-03-14 22:00</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>With none ticked, all groups.</source>
        <translation>Если ничего не отмечено — все группы.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Except labels</source>
        <translation>Кроме меток</translation>
    </message>
    <message>
        <source>From</source>
        <translation>С</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a duration</comment>
        <translation>На срок</translation>
    </message>
    <message>
        <source>Such as 30m, 4h or 2d.</source>
        <translation>Например, 30m, 4h или 2d.</translation>
    </message>
    <message>
        <source>Held fires</source>
        <translation>Задержанные срабатывания</translation>
    </message>
    <message>
        <source>Fires that have started go on, and each job stays on or off.</source>
        <translation>Начатые срабатывания продолжаются, а задания остаются включёнными или выключенными.</translation>
    </message>
    <message>
        <source>Freeze: %1</source>
        <translation>Заморозка: %1</translation>
    </message>
</context>
<context>
    <name>carillon::FreezesPane</name>
    <message>
        <source>Freezes</source>
        <translation>Заморозки</translation>
    </message>
    <message>
        <source>New freeze…</source>
        <translation>Новая заморозка…</translation>
    </message>
    <message>
        <source>Thaw…</source>
        <translation>Разморозить…</translation>
    </message>
    <message>
        <source>Nothing is frozen.</source>
        <translation>Ничего не заморожено.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Запланирована</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Запусков нет</translation>
    </message>
    <message>
        <source>Still running: %1</source>
        <translation>Ещё в работе: %1</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>From</source>
        <translation>С</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Задержано</translation>
    </message>
    <message>
        <source>On thaw</source>
        <translation>При разморозке</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Select one freeze.</source>
        <translation>Выберите одну заморозку.</translation>
    </message>
    <message>
        <source>End the freeze?</source>
        <translation>Завершить заморозку?</translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>Разморозить</translation>
    </message>
    <message>
        <source>Held fires</source>
        <translation>Задержанные срабатывания</translation>
    </message>
    <message>
        <source>Thaw: %1</source>
        <translation>Разморозка: %1</translation>
    </message>
</context>
<context>
    <name>carillon::GroupBox</name>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
</context>
<context>
    <name>carillon::GroupQuestions</name>
    <message>
        <source>Edit the group %1</source>
        <translation>Изменение группы %1</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Новая группа</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>The name under which its executors register.</source>
        <translation>Имя, под которым регистрируются её исполнители.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Адреса</translation>
    </message>
    <message>
        <source>One a line. If there are none, runs go to the executors that register.</source>
        <translation>По одному в строке. Если адресов нет, запуски получают зарегистрированные исполнители.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение: %1</translation>
    </message>
    <message>
        <source>Someone else has just saved this group as follows. Saving again replaces that.</source>
        <translation>Кто-то только что сохранил эту группу в таком виде. Повторное сохранение заменит эти данные.</translation>
    </message>
    <message>
        <source>Delete the group %1?</source>
        <translation>Удалить группу %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Its token, its secrets and the users&apos; roles in it go too. Past runs stay in the history.</source>
        <translation>Её токен, секреты и роли пользователей в ней тоже будут удалены. Прошлые запуски останутся в истории.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удаление: %1</translation>
    </message>
    <message>
        <source>These jobs have to be deleted or moved first:</source>
        <translation>Сначала нужно удалить или перенести эти задания:</translation>
    </message>
    <message>
        <source>Give %1 a new executor token</source>
        <translation>Новый токен исполнителей группы %1</translation>
    </message>
    <message>
        <source>Set token</source>
        <translation>Задать токен</translation>
    </message>
    <message>
        <source>Keep the present token valid until I retire it</source>
        <translation>Текущий токен действует, пока я его не отзову</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
    <message>
        <source>Leave it empty to have one made.</source>
        <translation>Оставьте пустым, чтобы сгенерировать.</translation>
    </message>
    <message>
        <source>Otherwise the group&apos;s executors get no runs until they have the new one.</source>
        <translation>Иначе исполнители группы не будут получать запуски, пока не перейдут на новый токен.</translation>
    </message>
    <message>
        <source>Set the token of %1</source>
        <translation>Установка токена группы %1</translation>
    </message>
    <message>
        <source>Retire the previous token of %1?</source>
        <translation>Отозвать предыдущий токен группы %1?</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Executors that still use it get no more runs.</source>
        <translation>Исполнители, которые ещё используют его, перестанут получать запуски.</translation>
    </message>
    <message>
        <source>Retire the previous token of %1</source>
        <translation>Отзыв предыдущего токена группы %1</translation>
    </message>
    <message>
        <source>Remove the own token of %1?</source>
        <translation>Удалить собственный токен группы %1?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The group goes back to the global executor token. Executors that use its own get no more runs.</source>
        <translation>Группа вернётся к общему токену исполнителей. Исполнители с её собственным токеном перестанут получать запуски.</translation>
    </message>
    <message>
        <source>Remove the token of %1</source>
        <translation>Удаление токена группы %1</translation>
    </message>
</context>
<context>
    <name>carillon::HelpQuestion</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>Руководство (на английском)</translation>
    </message>
</context>
<context>
    <name>carillon::HistoryCard</name>
    <message>
        <source>Last 24 hours</source>
        <translation>За 24 часа</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Вчера</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>За неделю</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>За месяц</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Этот месяц</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Прошлый месяц</translation>
    </message>
    <message>
        <source>Other period…</source>
        <translation>Другой период…</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Outcomes over time</source>
        <translation>Результаты по времени</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Таблицей</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Mean delay</source>
        <translation>Ср. задержка</translation>
    </message>
    <message>
        <source>Longest delay</source>
        <translation>Макс. задержка</translation>
    </message>
</context>
<context>
    <name>carillon::ImportView</name>
    <message>
        <source>A note for the new versions</source>
        <translation>Примечание к новым версиям</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>noun</comment>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создание</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Job or group</source>
        <translation>Задание или группа</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>Перечитать файл</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>With the file</source>
        <translation>После импорта</translation>
    </message>
    <message>
        <source>Cannot read the file</source>
        <translation>Не удалось прочитать файл</translation>
    </message>
    <message>
        <source>The admin would refuse this file</source>
        <translation>Сервер отклонит этот файл</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импорт: %1</translation>
    </message>
    <message>
        <source>Nothing was applied, because someone has changed one of these jobs meanwhile. Look through the changes again.</source>
        <translation>Ничего не применено: кто-то успел изменить одно из этих заданий. Просмотрите изменения ещё раз.</translation>
    </message>
    <message>
        <source>It is not applied</source>
        <translation>Файл не применён</translation>
    </message>
    <message>
        <source>The file changes nothing.</source>
        <translation>Файл ничего не меняет.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Обработка…</translation>
    </message>
    <message>
        <source>New: %L1   Changed: %L2   Unchanged: %L3</source>
        <translation>Новых: %L1   Изменённых: %L2   Без изменений: %L3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the first %L1 are listed</source>
        <translation>показаны первые %L1</translation>
    </message>
    <message>
        <source>Delete its groups&apos; other jobs</source>
        <translation>Удалить прочие задания этих групп</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Удаляется</translation>
    </message>
    <message>
        <source>Deleted: %L1</source>
        <translation>Удаляется: %L1</translation>
    </message>
</context>
<context>
    <name>carillon::JobActions</name>
    <message>
        <source>New job</source>
        <translation>Новое задание</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>Изменить задание</translation>
    </message>
    <message>
        <source>Edit script</source>
        <translation>Изменить скрипт</translation>
    </message>
    <message>
        <source>Duplicate job</source>
        <translation>Дублировать задание</translation>
    </message>
    <message>
        <source>Run once…</source>
        <translation>Запустить…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Выключить</translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation>Включить или выключить</translation>
    </message>
    <message>
        <source>Show runs</source>
        <translation>Показать запуски</translation>
    </message>
    <message>
        <source>Open latest log</source>
        <translation>Открыть последний журнал</translation>
    </message>
    <message>
        <source>Copy link to job</source>
        <translation>Копировать ссылку на задание</translation>
    </message>
    <message>
        <source>Delete job…</source>
        <translation>Удалить задание…</translation>
    </message>
    <message>
        <source>Select one job.</source>
        <translation>Выберите одно задание.</translation>
    </message>
    <message>
        <source>This job runs a handler.</source>
        <translation>Это задание выполняет обработчик, а не скрипт.</translation>
    </message>
    <message>
        <source>It is on already.</source>
        <translation>Уже включено.</translation>
    </message>
    <message>
        <source>It is off already.</source>
        <translation>Уже выключено.</translation>
    </message>
    <message>
        <source>Select a job.</source>
        <translation>Выберите задание.</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Загрузка: %1</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Включение: %1</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Выключение: %1</translation>
    </message>
    <message numerus="yes">
        <source>Start %n job(s)?</source>
        <translation>
            <numerusform>Включить %n задание?</numerusform>
            <numerusform>Включить %n задания?</numerusform>
            <numerusform>Включить %n заданий?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop %n job(s)?</source>
        <translation>
            <numerusform>Выключить %n задание?</numerusform>
            <numerusform>Выключить %n задания?</numerusform>
            <numerusform>Выключить %n заданий?</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 once</source>
        <translation>Разовый запуск %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>As the job&apos;s route decides</source>
        <translation>По маршруту задания</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Исполнитель</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Запуск: %1</translation>
    </message>
    <message numerus="yes">
        <source>Run %n job(s) once?</source>
        <translation>
            <numerusform>Запустить %n задание один раз?</numerusform>
            <numerusform>Запустить %n задания по одному разу?</numerusform>
            <numerusform>Запустить %n заданий по одному разу?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n job(s)?</source>
        <translation>
            <numerusform>Удалить %n задание?</numerusform>
            <numerusform>Удалить %n задания?</numerusform>
            <numerusform>Удалить %n заданий?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>This cannot be undone. Past runs stay in the history.</source>
        <translation>Это действие нельзя отменить. Прошлые запуски останутся в истории.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удаление: %1</translation>
    </message>
    <message>
        <source>Open the log of %1</source>
        <translation>Открытие журнала: %1</translation>
    </message>
    <message>
        <source>the job has not run yet</source>
        <translation>задание ещё не запускалось</translation>
    </message>
    <message>
        <source>Silence alarms…</source>
        <translation>Заглушить оповещения…</translation>
    </message>
    <message>
        <source>Why did it run, or not?</source>
        <translation>Почему запустилось или нет?</translation>
    </message>
    <message>
        <source>Backfill…</source>
        <translation>Досчитать…</translation>
    </message>
</context>
<context>
    <name>carillon::JobDetails</name>
    <message>
        <source>Script</source>
        <translation>Скрипт</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>Исполнители</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Select one job to see its details.</source>
        <translation>Выберите одно задание, чтобы увидеть подробности.</translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation>Это задание ещё не запускалось.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
</context>
<context>
    <name>carillon::JobEditor</name>
    <message>
        <source>Script</source>
        <translation>Скрипт</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>Their changes</source>
        <translation>Чужие изменения</translation>
    </message>
    <message>
        <source>A note for this version</source>
        <translation>Примечание к этой версии</translation>
    </message>
    <message>
        <source>Start its schedule</source>
        <translation>Включить расписание</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>Сохранить и запустить</translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation>Сравнить версии</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Задание %1</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Новое задание</translation>
    </message>
    <message>
        <source>Decide first whose changes to keep.</source>
        <translation>Сначала решите, чьи изменения оставить.</translation>
    </message>
    <message>
        <source>Cannot load the job</source>
        <translation>Не удалось загрузить задание</translation>
    </message>
    <message>
        <source>Someone has deleted this job, or moved it out of your sight. Saving creates it anew.</source>
        <translation>Кто-то удалил это задание или перенёс его в недоступную вам группу. При сохранении оно будет создано заново.</translation>
    </message>
    <message>
        <source>When you began</source>
        <translation>До начала правки</translation>
    </message>
    <message>
        <source>As saved by someone else</source>
        <translation>Сохранено другим пользователем</translation>
    </message>
    <message>
        <source>Someone else has changed this job while you were editing it. Where you both changed a field or the script, yours would replace theirs.</source>
        <translation>Пока вы редактировали задание, его изменил кто-то ещё. Если вы оба меняли одно поле или скрипт, ваш вариант заменит чужой.</translation>
    </message>
    <message>
        <source>Show their changes</source>
        <translation>Показать чужие изменения</translation>
    </message>
    <message>
        <source>Add mine to theirs</source>
        <translation>Добавить к ним мои</translation>
    </message>
    <message>
        <source>Discard mine</source>
        <translation>Отбросить мои</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение: %1</translation>
    </message>
    <message>
        <source>It is saved, but did not start</source>
        <translation>Задание сохранено, но не запустилось</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>Задание не сохранено</translation>
    </message>
    <message>
        <source>Restore the script of version %1?</source>
        <translation>Восстановить скрипт версии %1?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>It is saved as a new version, so no saved version is lost.</source>
        <translation>Он сохранится как новая версия, поэтому прежние версии не пропадут.</translation>
    </message>
    <message>
        <source>It replaces the script in the editor, and your other unsaved changes are saved with it.</source>
        <translation>Он заменит скрипт в редакторе; вместе с ним сохранятся и остальные ваши изменения.</translation>
    </message>
    <message>
        <source>Restored the script of version %1</source>
        <translation>Восстановлен скрипт версии %1</translation>
    </message>
</context>
<context>
    <name>carillon::JobExport</name>
    <message>
        <source>Export jobs</source>
        <translation>Экспорт заданий</translation>
    </message>
</context>
<context>
    <name>carillon::JobFacets</name>
    <message>
        <source>Filters</source>
        <translation>Фильтры</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Delete saved filter</source>
        <translation>Удалить сохранённый фильтр</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>Мои фильтры</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>Сохранение фильтра</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
</context>
<context>
    <name>carillon::JobForm</name>
    <message>
        <source>None; or such as 10m</source>
        <translation>Нет; или, например, 10m</translation>
    </message>
    <message>
        <source>Also if it may have run after all</source>
        <translation>Даже если запуск мог состояться</translation>
    </message>
    <message>
        <source>When late</source>
        <translation>При опоздании</translation>
    </message>
    <message>
        <source>Grace</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Up to this late, a fire simply runs.</source>
        <translation>При опоздании в этих пределах задание просто запускается.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Основное</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Routing and retries</source>
        <translation>Маршрутизация и повторы</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Расписание</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Saving creates this group.</source>
        <translation>Эта группа будет создана при сохранении.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Владелец</translation>
    </message>
    <message>
        <source>E-mails</source>
        <translation>Эл. почта</translation>
    </message>
    <message>
        <source>A handler of the executor</source>
        <translation>Обработчик исполнителя</translation>
    </message>
    <message>
        <source>Runs</source>
        <comment>what a job runs</comment>
        <translation>Выполняет</translation>
    </message>
    <message>
        <source>Write the script in the Script tab.</source>
        <translation>Напишите скрипт на вкладке «Скрипт».</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>Обработчик</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Переменные</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Каталог</translation>
    </message>
    <message>
        <source>Only Carillon executors take variables and a folder.</source>
        <translation>Переменные и каталог учитывают только исполнители Carillon.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничений</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>When busy</source>
        <translation>Если занято</translation>
    </message>
    <message>
        <source>Fires at once</source>
        <translation>Одновременно</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Тайм-аут</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Before the first retry. It doubles for each further one.</source>
        <translation>Перед первым повтором. С каждым следующим удваивается.</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Дочерние</translation>
    </message>
    <message>
        <source>They fire when this job has succeeded.</source>
        <translation>Срабатывают после успешного завершения этого задания.</translation>
    </message>
    <message>
        <source>As the admin is set; or such as 90d</source>
        <translation>Как настроен сервер; или, например, 90d</translation>
    </message>
    <message>
        <source>Keep runs</source>
        <translation>Хранить запуски</translation>
    </message>
    <message>
        <source>Alarms and history</source>
        <translation>Оповещения и история</translation>
    </message>
    <message>
        <source>Fill in placeholders</source>
        <translation>Заполнять подстановки</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Such as {{due-1d:yyyy-MM-dd}} for the day before, or {{result}} from a parent.</source>
        <translation>Например, {{due-1d:yyyy-MM-dd}} — предыдущий день, {{result}} — результат родителя.</translation>
    </message>
</context>
<context>
    <name>carillon::JobListEdit</name>
    <message>
        <source>Find a job to add</source>
        <translation>Найти и добавить задание</translation>
    </message>
    <message>
        <source>Remove the selected job</source>
        <translation>Убрать выбранное задание</translation>
    </message>
</context>
<context>
    <name>carillon::JobSummary</name>
    <message>
        <source>Open log</source>
        <translation>Открыть журнал</translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation>Это задание ещё не запускалось.</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 с %2</translation>
    </message>
    <message>
        <source>Last run: %1, %2</source>
        <translation>Последний запуск: %1, %2</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Владелец</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>When busy</source>
        <translation>Если занято</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Тайм-аут</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Дочерние</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Расписание</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>Ближайшие срабатывания</translation>
    </message>
    <message>
        <source>None while it is off</source>
        <translation>Нет, пока задание выключено</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>Дольше чем</translation>
    </message>
    <message>
        <source>Success by</source>
        <translation>Успех до</translation>
    </message>
    <message>
        <source>Keep runs</source>
        <translation>Хранить запуски</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Родители</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Первый день</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Последний день</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Разброс</translation>
    </message>
</context>
<context>
    <name>carillon::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Расписание</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>Сработает</translation>
    </message>
    <message>
        <source>Last runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Владелец</translation>
    </message>
    <message>
        <source>Awaits cut-over</source>
        <translation>Ждёт переключения</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>После %1</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Метки</translation>
    </message>
</context>
<context>
    <name>carillon::JobsScreen</name>
    <message>
        <source>Name, or group: is: label: owner: handler:</source>
        <translation>Имя или group: is: label: owner: handler:</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>Сбросить фильтр</translation>
    </message>
    <message>
        <source>Save filter…</source>
        <translation>Сохранить фильтр…</translation>
    </message>
    <message>
        <source>Export the listed jobs…</source>
        <translation>Экспорт заданий из списка…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln задание</numerusform>
            <numerusform>%Ln задания</numerusform>
            <numerusform>%Ln заданий</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>По этому фильтру ничего не найдено.</translation>
    </message>
    <message>
        <source>No jobs yet.</source>
        <translation>Заданий пока нет.</translation>
    </message>
</context>
<context>
    <name>carillon::LogDownload</name>
    <message>
        <source>the executor no longer has the same log</source>
        <translation>этого журнала на исполнителе больше нет</translation>
    </message>
</context>
<context>
    <name>carillon::LogFinder</name>
    <message>
        <source>Find in the log</source>
        <translation>Найти в журнале</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>carillon::LogLine</name>
    <message>
        <source>… a line of %1</source>
        <translation>… строка размером %1</translation>
    </message>
</context>
<context>
    <name>carillon::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Следить</translation>
    </message>
    <message>
        <source>Set or remove a bookmark</source>
        <translation>Поставить или снять закладку</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Следующая закладка</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>Перейти к строке…</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Увеличить шрифт</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Уменьшить шрифт</translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation>Копировать ссылку на запуск</translation>
    </message>
    <message>
        <source>Go to run</source>
        <translation>Перейти к запуску</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Сохранить журнал…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Сохранение журнала</translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation>Переносить строки</translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation>Прервать…</translation>
    </message>
    <message>
        <source>Load all</source>
        <translation>Загрузить всё</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Запуск %1</translation>
    </message>
    <message>
        <source>the last %1 of %2</source>
        <translation>последние %1 из %2</translation>
    </message>
    <message>
        <source>This run has no output.</source>
        <translation>Этот запуск ничего не вывел.</translation>
    </message>
    <message>
        <source>Waiting for output…</source>
        <translation>Ожидание вывода…</translation>
    </message>
    <message>
        <source>Cannot read the log</source>
        <translation>Не удалось прочитать журнал</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new line(s)</source>
        <translation>
            <numerusform>%Ln новая строка</numerusform>
            <numerusform>%Ln новые строки</numerusform>
            <numerusform>%Ln новых строк</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Переход к строке</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение: %1</translation>
    </message>
    <message>
        <source>Cannot copy</source>
        <translation>Не удалось скопировать</translation>
    </message>
</context>
<context>
    <name>carillon::LogView</name>
    <message>
        <source>at most 5,000 lines and 1 MiB can be copied; save the log instead</source>
        <translation>можно скопировать не более 5000 строк и 1 МиБ; сохраните журнал в файл</translation>
    </message>
</context>
<context>
    <name>carillon::MainWindow</name>
    <message>
        <source>Go to or do…</source>
        <translation>Перейти или выполнить…</translation>
    </message>
    <message>
        <source>Switch profile…</source>
        <translation>Сменить профиль…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Выйти из учётной записи</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Keys and manual</source>
        <translation>Клавиши и руководство</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Светлая тема</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Тёмная тема</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Задание</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>За&amp;пуск</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>No saved profile has the admin %1.</source>
        <translation>Нет сохранённого профиля с сервером %1.</translation>
    </message>
</context>
<context>
    <name>carillon::Notifier</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more job(s) in trouble</source>
        <translation>
            <numerusform>%1; проблемы ещё у %n задания</numerusform>
            <numerusform>%1; проблемы ещё у %n заданий</numerusform>
            <numerusform>%1; проблемы ещё у %n заданий</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::OutcomeCharts</name>
    <message>
        <source>Outcomes over time</source>
        <translation>Результаты по времени</translation>
    </message>
    <message>
        <source>Shares of the outcomes</source>
        <translation>Доли результатов</translation>
    </message>
    <message>
        <source>Scheduling delay</source>
        <translation>Задержка планировщика</translation>
    </message>
    <message>
        <source>Runs by outcome</source>
        <translation>Запуски по результатам</translation>
    </message>
    <message>
        <source>Delay in sending: mean and longest</source>
        <translation>Задержка отправки: средняя и наибольшая</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Delay: %1 on average, %2 at most</source>
        <translation>Задержка: в среднем %1, максимум %2</translation>
    </message>
</context>
<context>
    <name>carillon::OutputPanes</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>What you do here is listed with its result.</source>
        <translation>Здесь показываются ваши действия и их результаты.</translation>
    </message>
    <message>
        <source>Open a run to see its log here.</source>
        <translation>Откройте запуск, чтобы увидеть здесь его журнал.</translation>
    </message>
    <message>
        <source>Close the pane</source>
        <translation>Закрыть панель</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Журналы</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
</context>
<context>
    <name>carillon::OverviewScreen</name>
    <message>
        <source>Failing jobs</source>
        <translation>Задания со сбоями</translation>
    </message>
    <message>
        <source>Jobs that missed</source>
        <translation>С просрочкой</translation>
    </message>
    <message>
        <source>Groups with no executor</source>
        <translation>Нет исполнителей</translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation>Заданий в работе</translation>
    </message>
    <message>
        <source>Jobs in all</source>
        <translation>Всего заданий</translation>
    </message>
    <message>
        <source>Executors online</source>
        <translation>Исполнители в сети</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Требуют внимания</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>Сейчас в работе</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>Ближайшие срабатывания</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>Ничего не выполняется.</translation>
    </message>
</context>
<context>
    <name>carillon::PasswordQuestions</name>
    <message>
        <source>Change your password</source>
        <translation>Смена пароля</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Сменить</translation>
    </message>
    <message>
        <source>Present password</source>
        <translation>Текущий пароль</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Новый пароль</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>is not the same as the new password</source>
        <translation>не совпадает с новым паролем</translation>
    </message>
    <message>
        <source>Sign in again as %1</source>
        <translation>Повторный вход: %1</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation>Неверное имя пользователя или пароль.</translation>
    </message>
</context>
<context>
    <name>carillon::PeriodQuestion</name>
    <message>
        <source>Choose a period</source>
        <translation>Выбор периода</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>must be later than the start</source>
        <translation>должен быть позже начала</translation>
    </message>
</context>
<context>
    <name>carillon::PlanWording</name>
    <message>
        <source>All groups</source>
        <translation>Все группы</translation>
    </message>
    <message>
        <source>%1, labelled %2</source>
        <translation>%1, с метками %2</translation>
    </message>
    <message>
        <source>%1, except %2</source>
        <translation>%1, кроме %2</translation>
    </message>
    <message>
        <source>%1, unless labelled %2</source>
        <translation>%1, кроме заданий с метками %2</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Run each job&apos;s last</source>
        <translation>Выполнить последнее у каждого</translation>
    </message>
    <message>
        <source>Run them all</source>
        <translation>Выполнить все</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>В работе</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Отменяется</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменён</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Working days only</source>
        <translation>Только рабочие дни</translation>
    </message>
    <message>
        <source>Days off only</source>
        <translation>Только нерабочие дни</translation>
    </message>
    <message>
        <source>Holidays only</source>
        <translation>Только праздники</translation>
    </message>
    <message>
        <source>All but holidays</source>
        <translation>Все, кроме праздников</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Any of them</source>
        <translation>Любой из них</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>При успехе</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>При ошибке</translation>
    </message>
    <message>
        <source>On success or failure</source>
        <translation>При успехе или ошибке</translation>
    </message>
</context>
<context>
    <name>carillon::PlanningScreen</name>
    <message>
        <source>Freezes</source>
        <translation>Заморозки</translation>
    </message>
    <message>
        <source>Backfills</source>
        <translation>Досчёты</translation>
    </message>
    <message>
        <source>Calendars</source>
        <translation>Календари</translation>
    </message>
</context>
<context>
    <name>carillon::ReplaceBar</name>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>text</comment>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Не найдено</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n замена</numerusform>
            <numerusform>%n замены</numerusform>
            <numerusform>%n замен</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunActions</name>
    <message>
        <source>Open log</source>
        <translation>Открыть журнал</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Перезапустить…</translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation>Прервать…</translation>
    </message>
    <message>
        <source>Go to job</source>
        <translation>Перейти к заданию</translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation>Копировать ссылку на запуск</translation>
    </message>
    <message>
        <source>Select one run.</source>
        <translation>Выберите один запуск.</translation>
    </message>
    <message>
        <source>Select a run.</source>
        <translation>Выберите запуск.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Запуск уже завершён.</translation>
    </message>
    <message>
        <source>run %1 of %2</source>
        <translation>запуск %1 задания %2</translation>
    </message>
    <message numerus="yes">
        <source>Kill %n run(s)?</source>
        <translation>
            <numerusform>Прервать %n запуск?</numerusform>
            <numerusform>Прервать %n запуска?</numerusform>
            <numerusform>Прервать %n запусков?</numerusform>
        </translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Прервать</translation>
    </message>
    <message>
        <source>A killed run is not retried.</source>
        <translation>Прерванный запуск не повторяется.</translation>
    </message>
    <message>
        <source>A stock XXL-JOB executor cannot kill one run: it ends all of the job&apos;s runs that it has, also queued ones.</source>
        <translation>Стандартный исполнитель XXL-JOB не может прервать один запуск: он завершает все имеющиеся у него запуски задания, в том числе стоящие в очереди.</translation>
    </message>
    <message>
        <source>Also the other shards and retries of the same fire</source>
        <translation>Также другие шарды и повторы этого срабатывания</translation>
    </message>
    <message>
        <source>Record it as lost, without waiting for the executor</source>
        <translation>Отметить как потерянный, не дожидаясь исполнителя</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>Прерывание: %1</translation>
    </message>
    <message>
        <source>Kill the runs of %1</source>
        <translation>Прерывание запусков: %1</translation>
    </message>
    <message numerus="yes">
        <source>Kill all runs of %n job(s)?</source>
        <translation>
            <numerusform>Прервать все запуски %n задания?</numerusform>
            <numerusform>Прервать все запуски %n заданий?</numerusform>
            <numerusform>Прервать все запуски %n заданий?</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes every run that is waiting, queued or running. The schedule stays as it is.</source>
        <translation>Будут прерваны все запуски, которые ожидают, стоят в очереди или выполняются. Расписание не изменится.</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>Перезапуск: %1</translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n fire(s)?</source>
        <translation>
            <numerusform>Перезапустить %n срабатывание?</numerusform>
            <numerusform>Перезапустить %n срабатывания?</numerusform>
            <numerusform>Перезапустить %n срабатываний?</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>The job runs as it is now, with that fire&apos;s parameter and due time.</source>
        <translation>Задание запустится в текущем виде, с параметром и плановым временем того срабатывания.</translation>
    </message>
    <message>
        <source>Mark as succeeded…</source>
        <translation>Отметить как успешный…</translation>
    </message>
    <message>
        <source>It has succeeded.</source>
        <translation>Запуск завершился успешно.</translation>
    </message>
    <message>
        <source>Only the shards that did not succeed</source>
        <translation>Только шарды, не завершившиеся успешно</translation>
    </message>
    <message>
        <source>Mark %1 as succeeded?</source>
        <translation>Отметить %1 как успешный?</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Отметить</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Nothing runs, the history keeps what happened, and the jobs that come after it go on.</source>
        <translation>Ничего не запускается, история сохраняется, а следующие задания продолжают работу.</translation>
    </message>
    <message>
        <source>Mark %1 as succeeded</source>
        <translation>Отметка об успехе: %1</translation>
    </message>
</context>
<context>
    <name>carillon::RunDetails</name>
    <message>
        <source>Shards, attempts, parent and children</source>
        <translation>Шарды, попытки, родительские и дочерние запуски</translation>
    </message>
    <message>
        <source>Related run</source>
        <translation>Связанный запуск</translation>
    </message>
    <message>
        <source>Select one run to see its story.</source>
        <translation>Выберите один запуск, чтобы увидеть его историю.</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Попытка %1</translation>
    </message>
    <message>
        <source>%1, shard %2 of %3</source>
        <translation>%1, шард %2 из %3</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>Исходный</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>Родительский: %1</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>Перезапуск</translation>
    </message>
    <message>
        <source>Child: %1</source>
        <translation>Дочерний: %1</translation>
    </message>
    <message numerus="yes">
        <source>The first of %Ln due time(s), up to %1</source>
        <translation>
            <numerusform>Первое из %Ln планового срабатывания, по %1</numerusform>
            <numerusform>Первое из %Ln плановых срабатываний, по %1</numerusform>
            <numerusform>Первое из %Ln плановых срабатываний, по %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Due by the schedule</source>
        <translation>Время по расписанию</translation>
    </message>
    <message>
        <source>Started on request</source>
        <translation>Запущен по запросу</translation>
    </message>
    <message>
        <source>Due by the schedule, and made up for late</source>
        <translation>Время по расписанию; навёрстан с опозданием</translation>
    </message>
    <message>
        <source>The due time of the fire that this one repeats</source>
        <translation>Плановое время исходного срабатывания</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>Запуск %1 задания %2</translation>
    </message>
    <message>
        <source>Routed to %1</source>
        <translation>Направлен на %1</translation>
    </message>
    <message>
        <source>Sent to %1, as requested</source>
        <translation>Отправлен на %1, как указано в запросе</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начат</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1, длительность %2</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Waits until</source>
        <translation>Ожидает до</translation>
    </message>
    <message>
        <source>Being killed</source>
        <translation>Прерывается</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Whole fire</source>
        <translation>Итог срабатывания</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Job version</source>
        <translation>Версия задания</translation>
    </message>
    <message>
        <source>Triggered by XXL-JOB</source>
        <translation>Запущено из XXL-JOB</translation>
    </message>
    <message>
        <source>The due time of its flow; a parent&apos;s end has caused it</source>
        <translation>Плановое время потока; вызван завершением родителя</translation>
    </message>
    <message>
        <source>A past due time, run by a backfill</source>
        <translation>Прошлое плановое время, запущенное досчётом</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
</context>
<context>
    <name>carillon::RunGrid</name>
    <message>
        <source>Durations and outcomes of the latest fires</source>
        <translation>Длительность и результаты последних срабатываний</translation>
    </message>
</context>
<context>
    <name>carillon::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>По плану</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Длился</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Исполнитель</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Many new runs</source>
        <translation>Много новых запусков</translation>
    </message>
    <message numerus="yes">
        <source>%n new run(s)</source>
        <translation>
            <numerusform>%n новый запуск</numerusform>
            <numerusform>%n новых запуска</numerusform>
            <numerusform>%n новых запусков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunsScreen</name>
    <message>
        <source>Job or run id, or group: is: cause: from: to:</source>
        <translation>Задание, ID запуска или group: is: cause: from: to:</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>Сбросить фильтр</translation>
    </message>
    <message>
        <source>Show only failures</source>
        <translation>Только сбои</translation>
    </message>
    <message>
        <source>Go to dates…</source>
        <translation>Перейти к датам…</translation>
    </message>
    <message>
        <source>Clean up the history…</source>
        <translation>Очистить историю…</translation>
    </message>
    <message>
        <source>%1+ runs</source>
        <translation>%1+ запусков</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln запуск</numerusform>
            <numerusform>%Ln запуска</numerusform>
            <numerusform>%Ln запусков</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>По этому фильтру ничего не найдено.</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Запусков пока не было.</translation>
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
        <translation>С постоянным интервалом</translation>
    </message>
    <message>
        <source>A delay after each end</source>
        <translation>С паузой после завершения</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Один раз</translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation>Ближайшие срабатывания</translation>
    </message>
    <message>
        <source>It will not fire.</source>
        <translation>Срабатываний не будет.</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Срабатывает</translation>
    </message>
    <message>
        <source>Second, minute, hour, day, month, day of week and, if you like, year; or five fields as in a crontab.</source>
        <translation>Секунда, минута, час, день, месяц, день недели и, если нужно, год; либо пять полей, как в crontab.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовой пояс</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m. It counts from when you save.</source>
        <translation>Например, 30s, 15m или 1h30m. Отсчёт идёт с момента сохранения.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m.</source>
        <translation>Например, 30s, 15m или 1h30m.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Such as 2030-03-14 07:00, in your zone.</source>
        <translation>Например, 2030-03-14 07:00, в вашем часовом поясе.</translation>
    </message>
    <message>
        <source>%1, clocks changed</source>
        <translation>%1, перевод часов</translation>
    </message>
    <message>
        <source>In the job&apos;s zone</source>
        <translation>В поясе задания</translation>
    </message>
    <message>
        <source>In your zone</source>
        <translation>В вашем поясе</translation>
    </message>
    <message>
        <source>Only by hand or by a parent</source>
        <translation>Только вручную или от родителя</translation>
    </message>
</context>
<context>
    <name>carillon::ScheduleWording</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Раз в %1</translation>
    </message>
    <message>
        <source>%1 after each end</source>
        <translation>Через %1 после завершения</translation>
    </message>
    <message>
        <source>Once, at %1</source>
        <translation>Один раз, %1</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>months</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>years</comment>
        <translation>в %1 г.</translation>
    </message>
    <message>
        <source>daily at %1</source>
        <translation>ежедневно в %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>в %1</translation>
    </message>
    <message>
        <source>every second</source>
        <translation>каждую секунду</translation>
    </message>
    <message numerus="yes">
        <source>every %n second(s)</source>
        <translation>
            <numerusform>каждую %n секунду</numerusform>
            <numerusform>каждые %n секунды</numerusform>
            <numerusform>каждые %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from second %2</source>
        <translation>%1 с %2-й секунды</translation>
    </message>
    <message>
        <source>at second %1</source>
        <translation>на %1-й секунде</translation>
    </message>
    <message>
        <source>during minute %1</source>
        <translation>в течение %1-й минуты</translation>
    </message>
    <message>
        <source>hourly at minute %1</source>
        <translation>каждый час на %1-й минуте</translation>
    </message>
    <message>
        <source>at minute %1</source>
        <translation>на %1-й минуте</translation>
    </message>
    <message>
        <source>every minute</source>
        <translation>каждую минуту</translation>
    </message>
    <message numerus="yes">
        <source>every %n minute(s)</source>
        <translation>
            <numerusform>каждую %n минуту</numerusform>
            <numerusform>каждые %n минуты</numerusform>
            <numerusform>каждые %n минут</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from minute %2</source>
        <translation>%1 с %2-й минуты</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>с %1 до %2</translation>
    </message>
    <message numerus="yes">
        <source>every %n hour(s)</source>
        <translation>
            <numerusform>каждый %n час</numerusform>
            <numerusform>каждые %n часа</numerusform>
            <numerusform>каждые %n часов</numerusform>
        </translation>
    </message>
    <message>
        <source>during hour %1</source>
        <translation>в часы %1</translation>
    </message>
    <message>
        <source>%1 and also %2</source>
        <translation>%1, а также %2</translation>
    </message>
    <message>
        <source>%1, but only %2</source>
        <translation>%1, но только если это %2</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>%1-го числа</translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation>в последний день месяца</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before the last of the month</source>
        <translation>
            <numerusform>за %n день до последнего дня месяца</numerusform>
            <numerusform>за %n дня до последнего дня месяца</numerusform>
            <numerusform>за %n дней до последнего дня месяца</numerusform>
        </translation>
    </message>
    <message>
        <source>on the weekday nearest to day %1 of the month</source>
        <translation>в будний день, ближайший к %1-му числу</translation>
    </message>
    <message>
        <source>on the last weekday of the month</source>
        <translation>в последний будний день месяца</translation>
    </message>
    <message numerus="yes">
        <source>on the weekday nearest to %n day(s) before the last of the month</source>
        <translation>
            <numerusform>в будний день, ближайший к дате за %n день до последнего дня месяца</numerusform>
            <numerusform>в будний день, ближайший к дате за %n дня до последнего дня месяца</numerusform>
            <numerusform>в будний день, ближайший к дате за %n дней до последнего дня месяца</numerusform>
        </translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation>%1 (последний раз в месяце)</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>days of the week</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation>%1 (1-й раз в месяце)</translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation>%1 (2-й раз в месяце)</translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation>%1 (3-й раз в месяце)</translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation>%1 (4-й раз в месяце)</translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation>%1 (5-й раз в месяце)</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a schedule</comment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>carillon::SecretsPane</name>
    <message>
        <source>Secrets</source>
        <translation>Секреты</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Переменная</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>New secret…</source>
        <translation>Новый секрет…</translation>
    </message>
    <message>
        <source>Change value…</source>
        <translation>Изменить значение…</translation>
    </message>
    <message>
        <source>Delete secret…</source>
        <translation>Удалить секрет…</translation>
    </message>
    <message>
        <source>Secrets need a group with an executor token of its own, which an administrator sets under Executors.</source>
        <translation>Для секретов группе нужен свой токен исполнителей. Его задаёт администратор в разделе «Исполнители».</translation>
    </message>
    <message>
        <source>Select a secret.</source>
        <translation>Выберите секрет.</translation>
    </message>
    <message>
        <source>This group has no secrets. Its scripts would get them as variables, masked in logs.</source>
        <translation>У этой группы нет секретов. Её скрипты получали бы их как переменные, скрытые в журналах.</translation>
    </message>
    <message>
        <source>Set a secret of %1</source>
        <translation>Секрет группы %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>It cannot be read back. Several lines can be pasted.</source>
        <translation>Прочитать его потом нельзя. Можно вставить несколько строк.</translation>
    </message>
    <message>
        <source>the group already has this secret; change its value instead</source>
        <translation>такой секрет у группы уже есть; измените его значение</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение: %1</translation>
    </message>
    <message>
        <source>Delete the secret %1 of %2?</source>
        <translation>Удалить секрет %1 группы %2?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The group&apos;s scripts no longer get this variable.</source>
        <translation>Скрипты группы больше не будут получать эту переменную.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удаление: %1</translation>
    </message>
</context>
<context>
    <name>carillon::ShowOnce</name>
    <message>
        <source>Copy the token now</source>
        <translation>Скопируйте токен сейчас</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>It is shown only this once.</source>
        <translation>Он показывается только один раз.</translation>
    </message>
</context>
<context>
    <name>carillon::SideBar</name>
    <message>
        <source>Screens</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>Executors</source>
        <translation>Исполнители</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Пользователи</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Аудит</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Планирование</translation>
    </message>
</context>
<context>
    <name>carillon::SilenceQuestion</name>
    <message>
        <source>Silence alarms</source>
        <translation>Заглушить оповещения</translation>
    </message>
    <message>
        <source>Silence</source>
        <comment>verb</comment>
        <translation>Заглушить</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>Оповещения для</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a duration</comment>
        <translation>На срок</translation>
    </message>
    <message>
        <source>Such as 30m, 4h or 2d.</source>
        <translation>Например, 30m, 4h или 2d.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>They are still recorded. Trouble that outlasts the silence is told when it next shows.</source>
        <translation>Они по-прежнему записываются. О сбое, который продлится дольше, сообщат при его повторении.</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>Тишина: %1</translation>
    </message>
</context>
<context>
    <name>carillon::SilencesPane</name>
    <message>
        <source>Silences</source>
        <translation>Тишина</translation>
    </message>
    <message>
        <source>New silence…</source>
        <translation>Новая тишина…</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Завершить сейчас</translation>
    </message>
    <message>
        <source>Nothing is silenced.</source>
        <translation>Ничто не заглушено.</translation>
    </message>
    <message>
        <source>Alarms of</source>
        <translation>Оповещения для</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>До</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Select a silence.</source>
        <translation>Выберите период тишины.</translation>
    </message>
    <message>
        <source>End the silence: %1</source>
        <translation>Завершить тишину: %1</translation>
    </message>
</context>
<context>
    <name>carillon::Table</name>
    <message>
        <source>Copy rows</source>
        <translation>Копировать строки</translation>
    </message>
    <message>
        <source>Cannot load the list</source>
        <translation>Не удалось загрузить список</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>Фильтровать по %1</translation>
    </message>
    <message>
        <source>Fit columns to the window</source>
        <translation>Подогнать столбцы под окно</translation>
    </message>
    <message>
        <source>Not loaded: no connection.</source>
        <translation>Не загружено: нет соединения.</translation>
    </message>
</context>
<context>
    <name>carillon::TimelineScreen</name>
    <message>
        <source>All groups</source>
        <translation>Все группы</translation>
    </message>
    <message>
        <source>One hour</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Six hours</source>
        <translation>Шесть часов</translation>
    </message>
    <message>
        <source>One day</source>
        <translation>Сутки</translation>
    </message>
    <message>
        <source>One week</source>
        <translation>Неделя</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Agenda</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Show these runs</source>
        <translation>Показать эти запуски</translation>
    </message>
    <message>
        <source>Drag to zoom. Click a name to open it.</source>
        <translation>Выделите участок, чтобы приблизить. Щёлкните имя, чтобы открыть.</translation>
    </message>
    <message>
        <source>Cannot load the timeline</source>
        <translation>Не удалось загрузить хронологию</translation>
    </message>
</context>
<context>
    <name>carillon::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>No fires in this time</source>
        <translation>За это время срабатываний нет</translation>
    </message>
    <message>
        <source>Too many runs to draw. Zoom in to see these.</source>
        <translation>Слишком много запусков. Приблизьте, чтобы их увидеть.</translation>
    </message>
    <message>
        <source>The group has more jobs. The agenda lists all.</source>
        <translation>В группе есть ещё задания. Все они перечислены в плане.</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1: run %2, %3</source>
        <translation>%1: запуск %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln fire(s)</source>
        <translation>
            <numerusform>%1: %Ln срабатывание</numerusform>
            <numerusform>%1: %Ln срабатывания</numerusform>
            <numerusform>%1: %Ln срабатываний</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; among them: %2</source>
        <translation>%1; среди них: %2</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln fire(s) in %1</source>
        <translation>
            <numerusform>До %Ln срабатывания за %1</numerusform>
            <numerusform>До %Ln срабатываний за %1</numerusform>
            <numerusform>До %Ln срабатываний за %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::TokensPane</name>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>New token…</source>
        <translation>Новый токен…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Отозвать…</translation>
    </message>
    <message>
        <source>No tokens yet.</source>
        <translation>Токенов пока нет.</translation>
    </message>
    <message>
        <source>Select a token.</source>
        <translation>Выберите токен.</translation>
    </message>
    <message>
        <source>Sign-in from %1</source>
        <translation>Вход с %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Макс. роль</translation>
    </message>
    <message>
        <source>As the user</source>
        <translation>По пользователю</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Создан</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Истекает</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Использован</translation>
    </message>
    <message>
        <source>New API token</source>
        <translation>Новый токен API</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Для чего он нужен</translation>
    </message>
    <message>
        <source>It never allows more than its user&apos;s roles do.</source>
        <translation>Токен не даёт больше прав, чем роли его пользователя.</translation>
    </message>
    <message>
        <source>With none ticked, all of the user&apos;s.</source>
        <translation>Если ничего не отмечено — все группы пользователя.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Срок действия</translation>
    </message>
    <message>
        <source>Such as 90d; 0 for ever.</source>
        <translation>Например, 90d; 0 — бессрочно.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>Создание: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>Отзыв: %1</translation>
    </message>
    <message numerus="yes">
        <source>Revoke %n token(s)?</source>
        <translation>
            <numerusform>Отозвать %n токен?</numerusform>
            <numerusform>Отозвать %n токена?</numerusform>
            <numerusform>Отозвать %n токенов?</numerusform>
        </translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Whatever uses them is refused from now on, this console included.</source>
        <translation>Всё, что их использует, сразу потеряет доступ, в том числе эта консоль.</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>expires</comment>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>used</comment>
        <translation>Ни разу</translation>
    </message>
</context>
<context>
    <name>carillon::TroubleTable</name>
    <message>
        <source>Needs attention</source>
        <translation>Требуют внимания</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>No executor</source>
        <translation>Нет исполнителя</translation>
    </message>
    <message>
        <source>Job or group</source>
        <translation>Задание или группа</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Владелец</translation>
    </message>
    <message>
        <source>All is well.</source>
        <translation>Всё в порядке.</translation>
    </message>
</context>
<context>
    <name>carillon::UserQuestion</name>
    <message>
        <source>Edit the user %1</source>
        <translation>Изменение пользователя %1</translation>
    </message>
    <message>
        <source>New user</source>
        <translation>Новый пользователь</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Administrator of everything</source>
        <translation>Администратор всей системы</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Нет доступа</translation>
    </message>
    <message>
        <source>Viewer: sees jobs, runs and logs</source>
        <translation>Наблюдатель: видит задания, запуски и журналы</translation>
    </message>
    <message>
        <source>Operator: also runs, starts, stops and kills</source>
        <translation>Оператор: также запускает, включает, выключает и прерывает</translation>
    </message>
    <message>
        <source>Editor: also edits jobs and secrets</source>
        <translation>Редактор: также изменяет задания и секреты</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Leave it empty to keep it. A new one ends the user&apos;s sign-ins.</source>
        <translation>Оставьте пустым, чтобы не менять. Новый пароль завершит сеансы пользователя.</translation>
    </message>
    <message>
        <source>Leave it empty for a user who acts only through API tokens.</source>
        <translation>Оставьте пустым, если пользователь работает только через токены API.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Роли</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение: %1</translation>
    </message>
    <message>
        <source>Someone else has just saved this user as follows. Saving again replaces that.</source>
        <translation>Кто-то только что сохранил этого пользователя в таком виде. Повторное сохранение заменит эти данные.</translation>
    </message>
</context>
<context>
    <name>carillon::UsersPane</name>
    <message>
        <source>Users</source>
        <translation>Пользователи</translation>
    </message>
    <message>
        <source>Name, role or group</source>
        <translation>Имя, роль или группа</translation>
    </message>
    <message>
        <source>New user…</source>
        <translation>Новый пользователь…</translation>
    </message>
    <message>
        <source>Edit user…</source>
        <translation>Изменить пользователя…</translation>
    </message>
    <message>
        <source>Delete user…</source>
        <translation>Удалить пользователя…</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Select one user.</source>
        <translation>Выберите одного пользователя.</translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation>По этому фильтру ничего не найдено.</translation>
    </message>
    <message>
        <source>Only an administrator sees the users.</source>
        <translation>Список пользователей доступен только администратору.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удаление: %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n user(s)?</source>
        <translation>
            <numerusform>Удалить %n пользователя?</numerusform>
            <numerusform>Удалить %n пользователей?</numerusform>
            <numerusform>Удалить %n пользователей?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Their sign-ins and API tokens end at once.</source>
        <translation>Их сеансы и токены API сразу перестанут действовать.</translation>
    </message>
</context>
<context>
    <name>carillon::VersionsPane</name>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Restore this script…</source>
        <translation>Восстановить этот скрипт…</translation>
    </message>
    <message>
        <source>Select two versions to compare them with each other.</source>
        <translation>Выберите две версии, чтобы сравнить их между собой.</translation>
    </message>
    <message>
        <source>Each save makes a version.</source>
        <translation>Каждое сохранение создаёт версию.</translation>
    </message>
    <message>
        <source>Select one version that has a script.</source>
        <translation>Выберите одну версию со скриптом.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Версия %1</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>В редакторе</translation>
    </message>
</context>
<context>
    <name>carillon::ViewTabs</name>
    <message>
        <source>Discard unsaved changes?</source>
        <translation>Отбросить несохранённые изменения?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Move to a window</source>
        <translation>Перенести в отдельное окно</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Close others</source>
        <translation>Закрыть остальные</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>Закрыть все</translation>
    </message>
</context>
<context>
    <name>carillon::WhyQuestion</name>
    <message>
        <source>What became of %1?</source>
        <translation>Что стало с %1?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The latest; or such as yesterday, 02:30 or 2030-03-14</source>
        <translation>Последнее; или, например, yesterday, 02:30, 2030-03-14</translation>
    </message>
    <message>
        <source>Due time</source>
        <translation>Плановое время</translation>
    </message>
    <message>
        <source>In the job&apos;s zone.</source>
        <translation>В поясе задания.</translation>
    </message>
</context>
<context>
    <name>carillon::WhyWording</name>
    <message>
        <source>%1, due %2</source>
        <translation>%1, по плану %2</translation>
    </message>
    <message>
        <source>%1 then marked it as succeeded (%2)</source>
        <translation>затем пользователь %1 отметил срабатывание как успешное (%2)</translation>
    </message>
    <message>
        <source>it was run again as run %1, which %2</source>
        <translation>повторный запуск %1 %2</translation>
    </message>
    <message>
        <source>its next fire after that is due %1</source>
        <translation>следующее после него срабатывание — %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>it is still to come</source>
        <translation>это время ещё не наступило</translation>
    </message>
    <message>
        <source>it is still to come, and will be held by the freeze %1</source>
        <translation>это время ещё не наступило, и срабатывание задержит заморозка %1</translation>
    </message>
    <message>
        <source>the calendar %1 leaves out that day</source>
        <translation>календарь %1 исключает этот день</translation>
    </message>
    <message>
        <source>that is before its start date</source>
        <translation>это раньше даты начала</translation>
    </message>
    <message>
        <source>that is after its end date</source>
        <translation>это позже даты окончания</translation>
    </message>
    <message>
        <source>the job was off</source>
        <translation>задание было выключено</translation>
    </message>
    <message>
        <source>the job was stopped by %1 at %2</source>
        <translation>задание остановлено пользователем %1 в %2</translation>
    </message>
    <message>
        <source>the job was not created until %1</source>
        <translation>задание создано только %1</translation>
    </message>
    <message>
        <source>nothing was due then, and neither a parent nor a person fired it</source>
        <translation>по плану тогда ничего не было, и ни родитель, ни человек его не запускали</translation>
    </message>
    <message>
        <source>the history no longer has it</source>
        <translation>в истории этого больше нет</translation>
    </message>
    <message>
        <source>it is about to start</source>
        <translation>вот-вот начнётся</translation>
    </message>
    <message>
        <source>it has not started (%1)</source>
        <translation>ещё не началось (%1)</translation>
    </message>
    <message>
        <source>it was skipped (%1)</source>
        <translation>пропущено (%1)</translation>
    </message>
    <message>
        <source>the job was stopped by %1</source>
        <translation>задание остановлено пользователем %1</translation>
    </message>
    <message>
        <source>it was missed (%1)</source>
        <translation>просрочено (%1)</translation>
    </message>
    <message>
        <source>no admin was firing within the job&apos;s grace</source>
        <translation>в пределах допуска ни один сервер не запускал задания</translation>
    </message>
    <message>
        <source>was killed by %1</source>
        <translation>прерван пользователем %1</translation>
    </message>
    <message>
        <source>run %1 %2</source>
        <translation>запуск %1 %2</translation>
    </message>
    <message>
        <source>it started %1, and run %2 %3</source>
        <translation>началось %1, запуск %2 %3</translation>
    </message>
    <message>
        <source>after its parents</source>
        <translation>после родителей</translation>
    </message>
    <message>
        <source>as part of a backfill</source>
        <translation>в ходе досчёта</translation>
    </message>
    <message>
        <source>on request</source>
        <translation>по запросу</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>вовремя</translation>
    </message>
    <message>
        <source>%1 late (%2)</source>
        <translation>с опозданием на %1 (%2)</translation>
    </message>
    <message>
        <source>no admin was firing, or it was busy</source>
        <translation>ни один сервер не запускал задания, или он был занят</translation>
    </message>
</context>
<context>
    <name>carillon::WindowEdit</name>
    <message>
        <source>None</source>
        <comment>no calendar</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>None; or such as 2030-03-14</source>
        <translation>Нет; или, например, 2030-03-14</translation>
    </message>
    <message>
        <source>None; or such as 10m</source>
        <translation>Нет; или, например, 10m</translation>
    </message>
    <message>
        <source>Yours; or such as Europe/Berlin</source>
        <translation>Ваш; или, например, Europe/Berlin</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Первый день</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Последний день</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Each fire starts up to this much later, always by the same time.</source>
        <translation>Каждое срабатывание сдвигается не больше чем на это время, всегда одинаково.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовой пояс</translation>
    </message>
    <message>
        <source>For its calendar, its dates and its parameter.</source>
        <translation>Для календаря, дат и параметра.</translation>
    </message>
</context>
<context>
    <name>carillon::Wording</name>
    <message>
        <source>the group has no executor that answers</source>
        <translation>в группе не отвечает ни один исполнитель</translation>
    </message>
    <message>
        <source>asking executors</source>
        <translation>опрос исполнителей</translation>
    </message>
    <message>
        <source>every executor is busy with this job</source>
        <translation>все исполнители заняты этим заданием</translation>
    </message>
    <message>
        <source>waiting for an earlier fire to end</source>
        <translation>ожидает завершения предыдущего срабатывания</translation>
    </message>
    <message>
        <source>waiting to retry</source>
        <translation>ожидает повтора</translation>
    </message>
    <message>
        <source>late due times, to be run in turn</source>
        <translation>опоздавшие срабатывания, будут выполнены по очереди</translation>
    </message>
    <message>
        <source>the executor&apos;s queue for this job is full</source>
        <translation>очередь этого задания на исполнителе заполнена</translation>
    </message>
    <message>
        <source>waiting for a run of the older script to end</source>
        <translation>ожидает завершения запуска с прежним скриптом</translation>
    </message>
    <message>
        <source>queued on the executor</source>
        <translation>в очереди на исполнителе</translation>
    </message>
    <message>
        <source>the job was still busy</source>
        <translation>задание ещё выполнялось</translation>
    </message>
    <message>
        <source>too many fires were waiting</source>
        <translation>слишком много ожидающих срабатываний</translation>
    </message>
    <message>
        <source>the job was stopped</source>
        <translation>задание было выключено</translation>
    </message>
    <message>
        <source>later than the job&apos;s grace allows</source>
        <translation>опоздание больше допуска задания</translation>
    </message>
    <message>
        <source>it never reached the executor</source>
        <translation>не дошёл до исполнителя</translation>
    </message>
    <message>
        <source>the result of the attempt before came after all</source>
        <translation>результат предыдущей попытки всё же пришёл</translation>
    </message>
    <message>
        <source>the executor refused it</source>
        <translation>отклонён исполнителем</translation>
    </message>
    <message>
        <source>killed on request</source>
        <translation>прерван по запросу</translation>
    </message>
    <message>
        <source>replaced by a newer fire</source>
        <translation>заменён более новым срабатыванием</translation>
    </message>
    <message>
        <source>the executor was stopped</source>
        <translation>исполнитель был остановлен</translation>
    </message>
    <message>
        <source>the executor is gone</source>
        <translation>исполнитель пропал</translation>
    </message>
    <message>
        <source>the executor restarted</source>
        <translation>исполнитель перезапустился</translation>
    </message>
    <message>
        <source>the executor is idle and sent no result</source>
        <translation>исполнитель свободен, но результат не прислал</translation>
    </message>
    <message>
        <source>it is not known whether the executor got it</source>
        <translation>неизвестно, дошёл ли до исполнителя</translation>
    </message>
    <message>
        <source>%1 due times up to %2</source>
        <translation>плановых срабатываний: %1, по %2</translation>
    </message>
    <message>
        <source>the result came after the fire had been given up as lost</source>
        <translation>результат пришёл, когда срабатывание уже было признано потерянным</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>прерывается</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>выполнено %1%</translation>
    </message>
    <message>
        <source>shard %1 of %2</source>
        <translation>шард %1 из %2</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>попытка %1</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 д</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>kill one run alone</source>
        <translation>прервать отдельный запуск</translation>
    </message>
    <message>
        <source>take variables and secrets</source>
        <translation>принимать переменные и секреты</translation>
    </message>
    <message>
        <source>refuse a repeated run</source>
        <translation>отклонить повторный запуск</translation>
    </message>
    <message>
        <source>run scripts</source>
        <translation>выполнять скрипты</translation>
    </message>
    <message>
        <source>run Groovy</source>
        <translation>выполнять Groovy</translation>
    </message>
    <message>
        <source>Cannot: %1</source>
        <translation>Не умеет: %1</translation>
    </message>
    <message>
        <source>its calendar leaves out that day</source>
        <translation>календарь исключает этот день</translation>
    </message>
    <message>
        <source>outside its start and end dates</source>
        <translation>вне дат начала и окончания</translation>
    </message>
    <message>
        <source>waiting out its jitter</source>
        <translation>выжидает свой разброс</translation>
    </message>
    <message>
        <source>held by a freeze</source>
        <translation>задержано заморозкой</translation>
    </message>
    <message>
        <source>waiting for its parents</source>
        <translation>ждёт родителей</translation>
    </message>
    <message>
        <source>its parents did not end as it needs</source>
        <translation>родители завершились не так, как нужно</translation>
    </message>
    <message>
        <source>its parents did not end in time</source>
        <translation>родители не завершились вовремя</translation>
    </message>
    <message>
        <source>this shard had already succeeded</source>
        <translation>этот шард уже завершился успешно</translation>
    </message>
    <message>
        <source>marked as succeeded</source>
        <translation>отмечено как успешное</translation>
    </message>
    <message>
        <source>the backfill was cancelled</source>
        <translation>досчёт отменён</translation>
    </message>
    <message>
        <source>the calendar %1 leaves out that day</source>
        <translation>календарь %1 исключает этот день</translation>
    </message>
    <message>
        <source>held by freeze %1, %2</source>
        <translation>задержано заморозкой %1, %2</translation>
    </message>
    <message>
        <source>marked as succeeded by %1</source>
        <translation>отмечено как успешное пользователем %1</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>ждёт %1</translation>
    </message>
    <message>
        <source>it waited in vain for %1</source>
        <translation>не дождалось %1</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>ожидает</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>выполняется</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>завершился успешно</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>завершился с ошибкой</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>превысил время</translation>
    </message>
    <message>
        <source>was killed</source>
        <translation>прерван</translation>
    </message>
    <message>
        <source>was lost</source>
        <translation>потерян</translation>
    </message>
    <message>
        <source>was skipped</source>
        <translation>пропущен</translation>
    </message>
    <message>
        <source>was missed</source>
        <translation>просрочен</translation>
    </message>
</context>
<context>
    <name>carillon::Words</name>
    <message>
        <source>Pending</source>
        <translation>Ожидает</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>В работе</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Тайм-аут</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Прерван</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Потерян</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Пропущен</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Просрочка</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Сбои</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>В сети</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Пропал</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Не в списке</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Расписание</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>Parent job</source>
        <translation>Родитель</translation>
    </message>
    <message>
        <source>Misfire</source>
        <translation>Опоздание</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Перезапуск</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Наблюдатель</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Администратор</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первый</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Последний</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайный</translation>
    </message>
    <message>
        <source>Consistent hash</source>
        <translation>Согласованный хеш</translation>
    </message>
    <message>
        <source>Least often used</source>
        <translation>Реже всех использованный</translation>
    </message>
    <message>
        <source>Least recently used</source>
        <translation>Дольше всех не использованный</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>Первый доступный</translation>
    </message>
    <message>
        <source>Busy-over</source>
        <translation>Первый свободный</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>Рассылка всем</translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s first executor.</source>
        <translation>Все запуски получает первый исполнитель группы.</translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s last executor.</source>
        <translation>Все запуски получает последний исполнитель группы.</translation>
    </message>
    <message>
        <source>The executors take turns.</source>
        <translation>Исполнители получают запуски по очереди.</translation>
    </message>
    <message>
        <source>Each run goes to an executor picked at random.</source>
        <translation>Каждый запуск получает случайно выбранный исполнитель.</translation>
    </message>
    <message>
        <source>The job keeps to one executor, and jobs spread over all.</source>
        <translation>Задание закреплено за одним исполнителем, а разные задания распределяются по всем.</translation>
    </message>
    <message>
        <source>Each run goes to the executor that has had this job least often.</source>
        <translation>Запуск получает исполнитель, который реже всех выполнял это задание.</translation>
    </message>
    <message>
        <source>Each run goes to the executor that has waited longest for this job.</source>
        <translation>Запуск получает исполнитель, который дольше всех не выполнял это задание.</translation>
    </message>
    <message>
        <source>Each run goes to the first executor that answers.</source>
        <translation>Запуск получает первый отвечающий исполнитель.</translation>
    </message>
    <message>
        <source>Each run goes to the first executor that is not busy with this job.</source>
        <translation>Запуск получает первый исполнитель, не занятый этим заданием.</translation>
    </message>
    <message>
        <source>Every executor gets a run, each with its own shard number.</source>
        <translation>Каждый исполнитель получает запуск со своим номером шарда.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>В очередь</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>A new fire waits until the earlier one has ended.</source>
        <translation>Новое срабатывание ждёт завершения предыдущего.</translation>
    </message>
    <message>
        <source>A new fire is recorded as skipped.</source>
        <translation>Новое срабатывание отмечается как пропущенное.</translation>
    </message>
    <message>
        <source>A new fire kills the earlier one.</source>
        <translation>Новое срабатывание прерывает предыдущее.</translation>
    </message>
    <message>
        <source>Fire once</source>
        <translation>Выполнить один раз</translation>
    </message>
    <message>
        <source>Fire all</source>
        <translation>Выполнить все</translation>
    </message>
    <message>
        <source>Due times later than the grace are recorded as missed.</source>
        <translation>Срабатывания, опоздавшие сверх допуска, отмечаются как просроченные.</translation>
    </message>
    <message>
        <source>One run makes up for all due times later than the grace.</source>
        <translation>Один запуск заменяет все срабатывания, опоздавшие сверх допуска.</translation>
    </message>
    <message>
        <source>Every late due time is run, in turn.</source>
        <translation>Все опоздавшие срабатывания выполняются по очереди.</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Вход</translation>
    </message>
    <message>
        <source>Failed to sign in</source>
        <translation>Неудачный вход</translation>
    </message>
    <message>
        <source>Created user</source>
        <translation>Создан пользователь</translation>
    </message>
    <message>
        <source>Changed user</source>
        <translation>Изменён пользователь</translation>
    </message>
    <message>
        <source>Deleted user</source>
        <translation>Удалён пользователь</translation>
    </message>
    <message>
        <source>Changed password</source>
        <translation>Изменён пароль</translation>
    </message>
    <message>
        <source>Created token</source>
        <translation>Создан токен</translation>
    </message>
    <message>
        <source>Revoked token</source>
        <translation>Отозван токен</translation>
    </message>
    <message>
        <source>Created group</source>
        <translation>Создана группа</translation>
    </message>
    <message>
        <source>Changed group</source>
        <translation>Изменена группа</translation>
    </message>
    <message>
        <source>Deleted group</source>
        <translation>Удалена группа</translation>
    </message>
    <message>
        <source>Set group token</source>
        <translation>Задан токен группы</translation>
    </message>
    <message>
        <source>Retired group token</source>
        <translation>Отозван токен группы</translation>
    </message>
    <message>
        <source>Removed group token</source>
        <translation>Удалён токен группы</translation>
    </message>
    <message>
        <source>Drained executor</source>
        <translation>Выведен исполнитель</translation>
    </message>
    <message>
        <source>Resumed executor</source>
        <translation>Возвращён исполнитель</translation>
    </message>
    <message>
        <source>Set secret</source>
        <translation>Задан секрет</translation>
    </message>
    <message>
        <source>Deleted secret</source>
        <translation>Удалён секрет</translation>
    </message>
    <message>
        <source>Forgot all secrets</source>
        <translation>Сброшены все секреты</translation>
    </message>
    <message>
        <source>Created job</source>
        <translation>Создано задание</translation>
    </message>
    <message>
        <source>Changed job</source>
        <translation>Изменено задание</translation>
    </message>
    <message>
        <source>Started job</source>
        <translation>Включено задание</translation>
    </message>
    <message>
        <source>Stopped job</source>
        <translation>Выключено задание</translation>
    </message>
    <message>
        <source>Deleted job</source>
        <translation>Удалено задание</translation>
    </message>
    <message>
        <source>Ran job</source>
        <translation>Запущено задание</translation>
    </message>
    <message>
        <source>Killed run</source>
        <translation>Прерван запуск</translation>
    </message>
    <message>
        <source>Cleaned up history</source>
        <translation>Очищена история</translation>
    </message>
    <message>
        <source>The input is not valid</source>
        <translation>Недопустимые данные</translation>
    </message>
    <message>
        <source>It does not exist</source>
        <translation>Объект не существует</translation>
    </message>
    <message>
        <source>It conflicts with the present state</source>
        <translation>Конфликт с текущим состоянием</translation>
    </message>
    <message>
        <source>The sign-in is not valid</source>
        <translation>Сеанс недействителен</translation>
    </message>
    <message>
        <source>You lack the right to do this</source>
        <translation>Недостаточно прав</translation>
    </message>
    <message>
        <source>Too many tries; wait a little</source>
        <translation>Слишком много попыток; немного подождите</translation>
    </message>
    <message>
        <source>It is too large</source>
        <translation>Слишком большой размер</translation>
    </message>
    <message>
        <source>The server cannot serve now</source>
        <translation>Сервер сейчас не может обработать запрос</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>Сервер недоступен</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>Сертификат сервера не является доверенным</translation>
    </message>
    <message>
        <source>There was no reply, so it may or may not have happened</source>
        <translation>Ответа нет, поэтому неизвестно, выполнено ли действие</translation>
    </message>
    <message>
        <source>The reply makes no sense</source>
        <translation>Некорректный ответ</translation>
    </message>
    <message>
        <source>The storage has failed</source>
        <translation>Сбой хранилища</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>MMM d, HH:mm:ss</source>
        <translation>d MMM, HH:mm:ss</translation>
    </message>
    <message>
        <source>MMM d yyyy, HH:mm:ss</source>
        <translation>d MMM yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a time to come</comment>
        <translation>через %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1 назад</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>Не завершены</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Imported from XXL-JOB</source>
        <translation>Выполнен импорт из XXL-JOB</translation>
    </message>
    <message>
        <source>Performed a cut-over</source>
        <translation>Выполнено переключение</translation>
    </message>
    <message>
        <source>Created channel</source>
        <translation>Создан канал</translation>
    </message>
    <message>
        <source>Changed channel</source>
        <translation>Изменён канал</translation>
    </message>
    <message>
        <source>Deleted channel</source>
        <translation>Удалён канал</translation>
    </message>
    <message>
        <source>Silenced alarms</source>
        <translation>Заглушены оповещения</translation>
    </message>
    <message>
        <source>Ended silence</source>
        <translation>Завершена тишина</translation>
    </message>
    <message>
        <source>Restored backup</source>
        <translation>Восстановлена резервная копия</translation>
    </message>
    <message>
        <source>Backfill</source>
        <translation>Досчёт</translation>
    </message>
    <message>
        <source>Saved calendar</source>
        <translation>Сохранён календарь</translation>
    </message>
    <message>
        <source>Deleted calendar</source>
        <translation>Удалён календарь</translation>
    </message>
    <message>
        <source>Froze jobs</source>
        <translation>Задания заморожены</translation>
    </message>
    <message>
        <source>Thawed jobs</source>
        <translation>Задания разморожены</translation>
    </message>
    <message>
        <source>Started backfill</source>
        <translation>Начат досчёт</translation>
    </message>
    <message>
        <source>Cancelled backfill</source>
        <translation>Отменён досчёт</translation>
    </message>
    <message>
        <source>Marked as succeeded</source>
        <translation>Отмечено как успешное</translation>
    </message>
</context>
<context>
    <name>carillon::Workspace</name>
    <message>
        <source>You will not stay signed in, because the system&apos;s keychain did not take the token (%1).</source>
        <translation>Вход не будет запомнен: системная связка ключей не приняла токен (%1).</translation>
    </message>
    <message>
        <source>Import a job file…</source>
        <translation>Импорт файла заданий…</translation>
    </message>
    <message>
        <source>Import a job file</source>
        <translation>Импорт файла заданий</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>Сменить пароль…</translation>
    </message>
    <message>
        <source>Export all jobs…</source>
        <translation>Экспорт всех заданий…</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Закрыть вкладку</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Следующая вкладка</translation>
    </message>
    <message>
        <source>Notify me of failures</source>
        <translation>Уведомлять о сбоях</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Следующая панель</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Filter or find</source>
        <translation>Фильтр или поиск</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Narrow or widen the side bar</source>
        <translation>Свернуть или развернуть боковую панель</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n action(s) not yet sent?</source>
        <translation>
            <numerusform>Отменить %n ещё не отправленное действие?</numerusform>
            <numerusform>Отменить %n ещё не отправленных действия?</numerusform>
            <numerusform>Отменить %n ещё не отправленных действий?</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Admins</source>
        <translation>Серверы</translation>
    </message>
    <message>
        <source>Import a crontab…</source>
        <translation>Импортировать crontab…</translation>
    </message>
    <message>
        <source>Import a crontab</source>
        <translation>Импорт crontab</translation>
    </message>
</context>
</TS>
