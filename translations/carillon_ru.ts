<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Problem</name>
    <message>
        <source>has %1 entries; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown %1 %2; expected one of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a duration; give a unit (ms, s, m, h or d), as in 30s or 1h30m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 characters; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one line, without control characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 bytes; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text, without NUL characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have no slash, and no space at either end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no e-mail address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an address such as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not start with a bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a variable&apos;s name has letters, digits and _, and no digit first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names that start with CARILLON_ are set by the executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either a script or a handler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most 24d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day of month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1-31, ?, L, L-0 to L-30, LW and 1W to 31W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1-12 and JAN-DEC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day of week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1-7 (1 is Sunday), SUN-SAT, ?, or alone one day such as FRIL or MON#1 to MON#5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0-7 (0 and 7 are Sunday), SUN-SAT, or alone one day such as FRIL or MON#1 to MON#5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 field: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not allowed; use %2, with * , - and /</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step in %1 must be from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range %1 ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day of month and day of week fields: only one of them may be ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day of month and day of week fields: give one of them, and ? for the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nickname</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cron expression may have at most %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected 5 fields (minute hour day month weekday), or 6 or 7 (second minute hour day month weekday year), not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown time zone %1; expected a name such as Europe/Berlin or UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this machine&apos;s time zone has no name; give one, such as Europe/Berlin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a time such as 2027-03-14 07:00 or 2027-03-14T07:00:00Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist in %2: the clocks skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes twice in %2; add an offset, such as +01:00</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::AccountsScreen</name>
    <message>
        <source>Users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::AgendaTable</name>
    <message>
        <source>Next fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is scheduled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::AuditScreen</name>
    <message>
        <source>User, or group: action: job:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the audit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::AuditView</name>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an administrator sees the audit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::Batch</name>
    <message>
        <source>All %1 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 failed, as listed under Activity. The first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ChildrenEdit</name>
    <message>
        <source>Find a job to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected child</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::CleanUpQuestion</name>
    <message>
        <source>Clean up the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Runs older than %n month(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All but the newest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open fires and the overview&apos;s totals stay. Logs stay on the executors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will be removed for good.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::CommandPalette</name>
    <message>
        <source>Go to or do…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with j for jobs, r for a run&apos;s id, e for executors, p for profiles or &gt; for commands, or paste a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ConnectPage</name>
    <message>
        <source>Such as Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for https:// with your own certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One address, or several with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a token in the system&apos;s keychain, never the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cluster to connect to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the profile %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its layout, its saved filters and its sign-in go too. Nothing changes on the admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in has ended. Enter your password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The admin has version %1, and this console %2. Use a console of the admin&apos;s version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No admin answers at %1 (%2). Check the address, and that the admin is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2). If it is your own, choose it, or its authority&apos;s, above.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::Connection</name>
    <message>
        <source>This needs the role %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the role %1 in the group %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no connection to the admin.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ConnectionStatus</name>
    <message>
        <source>Retry now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your sign-in has ended. What you see is %1 old. Your tabs and drafts stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is lost: %1. What you see is %2 old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::CronPicker</name>
    <message>
        <source>Field of the cron expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these days of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these days of the week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the last day of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the last weekday of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the weekday nearest to these days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the month&apos;s first…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the month&apos;s second…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the month&apos;s third…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the month&apos;s fourth…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the month&apos;s fifth…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the month&apos;s last…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every year</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every %n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only those chosen below</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::DiffView</name>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::EnvironmentEdit</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorTree</name>
    <message>
        <source>Executors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group or executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handlers and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 serving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, drained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executors register themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own token, and the previous one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own token</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorsScreen</name>
    <message>
        <source>Group, title or address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New executor token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire the previous token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the global token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the group&apos;s jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group has only one valid token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group has no token of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a drained executor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an executor that is not drained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No groups yet. An executor makes its group when it registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Drain %n executor(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Drain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drained executor finishes the runs that it has, and gets no new ones until you resume it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ExportProgress</name>
    <message>
        <source>Export to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetched so far: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::GroupBox</name>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::GroupQuestions</name>
    <message>
        <source>Edit the group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name under which its executors register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One a line. If there are none, runs go to the executors that register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has just saved this group as follows. Saving again replaces that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the group %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its token, its secrets and the users&apos; roles in it go too. Past runs stay in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These jobs have to be deleted or moved first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 a new executor token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the present token valid until I retire it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty to have one made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the group&apos;s executors get no runs until they have the new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the token of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire the previous token of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executors that still use it get no more runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire the previous token of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the own token of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group goes back to the global executor token. Executors that use its own get no more runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the token of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::HelpQuestion</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::HistoryCard</name>
    <message>
        <source>Last 24 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other period…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest delay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ImportView</name>
    <message>
        <source>A note for the new versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <comment>noun</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job or group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The admin would refuse this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was applied, because someone has changed one of these jobs meanwhile. Look through the changes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: %L1   Changed: %L2   Unchanged: %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first %L1 are listed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobActions</name>
    <message>
        <source>New job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run once…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open latest log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link to job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete job…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job runs a handler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is off already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Start %n job(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop %n job(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the job&apos;s route decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Run %n job(s) once?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n job(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone. Past runs stay in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the log of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the job has not run yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobDetails</name>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one job to see its details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobEditor</name>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start its schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide first whose changes to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot load the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone has deleted this job, or moved it out of your sight. Saving creates it anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As saved by someone else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has changed this job while you were editing it. Where you both changed a field or the script, yours would replace theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show their changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add mine to theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved, but did not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the script of version %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved as a new version, so no saved version is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces the script in the editor, and your other unsaved changes are saved with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored the script of version %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobExport</name>
    <message>
        <source>Export jobs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobFacets</name>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete saved filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobForm</name>
    <message>
        <source>None; or such as 10m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also if it may have run after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to this late, a fire simply runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routing and retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving creates this group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E-mails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A handler of the executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <comment>what a job runs</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the script in the Script tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Carillon executors take variables and a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the first retry. It doubles for each further one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They fire when this job has succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobSummary</name>
    <message>
        <source>Open log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job has not run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last run: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None while it is off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::JobsScreen</name>
    <message>
        <source>Name, or group: is: owner: handler:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save filter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the listed jobs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jobs yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::LogDownload</name>
    <message>
        <source>the executor no longer has the same log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::LogFinder</name>
    <message>
        <source>Find in the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::LogLine</name>
    <message>
        <source>… a line of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::LogPanel</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set or remove a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for output…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln new line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::LogView</name>
    <message>
        <source>at most 5,000 lines and 1 MiB can be copied; save the log instead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::MainWindow</name>
    <message>
        <source>Go to or do…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No saved profile has the admin %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::Notifier</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more job(s) in trouble</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::OutcomeCharts</name>
    <message>
        <source>Outcomes over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares of the outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs by outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay in sending: mean and longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay: %1 on average, %2 at most</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::OutputPanes</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you do here is listed with its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a run to see its log here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::OverviewScreen</name>
    <message>
        <source>Failing jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups with no executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executors online</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::PasswordQuestions</name>
    <message>
        <source>Change your password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not the same as the new password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in again as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user name or the password is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::PeriodQuestion</name>
    <message>
        <source>Choose a period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be later than the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ReplaceBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>text</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunActions</name>
    <message>
        <source>Open log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Kill %n run(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A killed run is not retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stock XXL-JOB executor cannot kill one run: it ends all of the job&apos;s runs that it has, also queued ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also the other shards and retries of the same fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record it as lost, without waiting for the executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill the runs of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Kill all runs of %n job(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This takes every run that is waiting, queued or running. The schedule stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n fire(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job runs as it is now, with that fire&apos;s parameter and due time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::RunDetails</name>
    <message>
        <source>Shards, attempts, parent and children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Related run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one run to see its story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, shard %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The first of %Ln due time(s), up to %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Due by the schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started on request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started by its parent&apos;s success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due by the schedule, and made up for late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The due time of the fire that this one repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routed to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to %1, as requested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::RunGrid</name>
    <message>
        <source>Durations and outcomes of the latest fires</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::RunTable</name>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many new runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n new run(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunsScreen</name>
    <message>
        <source>Job or run id, or group: is: cause: from: to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to dates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean up the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1+ runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ScheduleEdit</name>
    <message>
        <source>Only when started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a fixed rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delay after each end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will not fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second, minute, hour, day, month, day of week and, if you like, year; or five fields as in a crontab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m. It counts from when you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 30s, 15m or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 2030-03-14 07:00, in your zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, clocks changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the job&apos;s zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your zone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ScheduleWording</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after each end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once, at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>months</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>years</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>daily at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every second</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>every %n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from second %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at second %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>during minute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hourly at minute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at minute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>every %n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from minute %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>every %n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>during hour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and also %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the last day of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before the last of the month</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>on the weekday nearest to day %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the last weekday of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>on the weekday nearest to %n day(s) before the last of the month</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>on the last %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>days of the week</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the first %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the second %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the third %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the fourth %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the fifth %1 of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a schedule</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::SecretsPane</name>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New secret…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete secret…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets need a group with an executor token of its own, which an administrator sets under Executors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This group has no secrets. Its scripts would get them as variables, masked in logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a secret of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read back. Several lines can be pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the group already has this secret; change its value instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the secret %1 of %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group&apos;s scripts no longer get this variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ShowOnce</name>
    <message>
        <source>Copy the token now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is shown only this once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::SideBar</name>
    <message>
        <source>Screens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::Table</name>
    <message>
        <source>Copy rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot load the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit columns to the window</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::TimelineScreen</name>
    <message>
        <source>All groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agenda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show these runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to zoom. Click a name to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot load the timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fires in this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %1 fires in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many runs to draw. Zoom in to see these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group has more jobs. The agenda lists all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: run %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln fire(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1; among them: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::TokensPane</name>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tokens yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-in from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New API token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never allows more than its user&apos;s roles do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none ticked, all of the user&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 90d; 0 for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Revoke %n token(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever uses them is refused from now on, this console included.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::TroubleTable</name>
    <message>
        <source>Needs attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job or group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All is well.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::UserQuestion</name>
    <message>
        <source>Edit the user %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Administrator of everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewer: sees jobs, runs and logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator: also runs, starts, stops and kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor: also edits jobs and secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty to keep it. A new one ends the user&apos;s sign-ins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty for a user who acts only through API tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has just saved this user as follows. Saving again replaces that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::UsersPane</name>
    <message>
        <source>Users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, role or group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New user…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit user…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete user…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches this filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an administrator sees the users.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n user(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their sign-ins and API tokens end at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::VersionsPane</name>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this script…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select two versions to compare them with each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each save makes a version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one version that has a script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::ViewTabs</name>
    <message>
        <source>Discard unsaved changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::Wording</name>
    <message>
        <source>the group has no executor that answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asking executors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every executor is busy with this job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for an earlier fire to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting to retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late due times, to be run in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the executor&apos;s queue for this job is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for a run of the older script to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queued on the executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the job was still busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many fires were waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the job was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>later than the job&apos;s grace allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it never reached the executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result of the attempt before came after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the executor refused it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed on request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced by a newer fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the executor was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the executor is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the executor restarted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the executor is idle and sent no result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not known whether the executor got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 due times up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result came after the fire had been given up as lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shard %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carillon::Words</name>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Online</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misfire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consistent hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least often used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least recently used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy-over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s first executor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every run goes to the group&apos;s last executor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The executors take turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run goes to an executor picked at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job keeps to one executor, and jobs spread over all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run goes to the executor that has had this job least often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run goes to the executor that has waited longest for this job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run goes to the first executor that answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run goes to the first executor that is not busy with this job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every executor gets a run, each with its own shard number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new fire waits until the earlier one has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new fire is recorded as skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new fire kills the earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due times later than the grace are recorded as missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run makes up for all due times later than the grace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every late due time is run, in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed to sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoked token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set group token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retired group token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed group token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drained executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed executor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgot all secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleaned up history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It conflicts with the present state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lack the right to do this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many tries; wait a little</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot serve now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no reply, so it may or may not have happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply makes no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The storage has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM d, HH:mm:ss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM d yyyy, HH:mm:ss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a time to come</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::Workspace</name>
    <message>
        <source>You will not stay signed in, because the system&apos;s keychain did not take the token (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a job file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a job file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all jobs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notify me of failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter or find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow or widen the side bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
