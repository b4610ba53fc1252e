<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>carillon::AlarmWording</name>
    <message numerus="yes">
        <source>%n due time(s)</source>
        <translation>
            <numerusform>%n due time</numerusform>
            <numerusform>%n due times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n alarm(s)</source>
        <translation>
            <numerusform>%n alarm</numerusform>
            <numerusform>%n alarms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::BackfillQuestion</name>
    <message numerus="yes">
        <source>%Ln fire(s), the last for %1</source>
        <translation>
            <numerusform>%Ln fire, for %1</numerusform>
            <numerusform>%Ln fires, the last for %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::Batch</name>
    <message numerus="yes">
        <source>%n action(s) done</source>
        <translation>
            <numerusform>%n action done</numerusform>
            <numerusform>%n actions done</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::CleanUpQuestion</name>
    <message numerus="yes">
        <source>Runs older than %n month(s)</source>
        <translation>
            <numerusform>Runs older than %n month</numerusform>
            <numerusform>Runs older than %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)</source>
        <translation>
            <numerusform>Remove %Ln run</numerusform>
            <numerusform>Remove %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will be removed for good.</source>
        <translation>
            <numerusform>%Ln run will be removed for good.</numerusform>
            <numerusform>%Ln runs will be removed for good.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::CronPicker</name>
    <message numerus="yes">
        <source>Every %n second(s)</source>
        <translation>
            <numerusform>Every %n second</numerusform>
            <numerusform>Every %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Every %n minute</numerusform>
            <numerusform>Every %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n hour(s)</source>
        <translation>
            <numerusform>Every %n hour</numerusform>
            <numerusform>Every %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation>
            <numerusform>Every %n month</numerusform>
            <numerusform>Every %n months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::CutOverQuestion</name>
    <message numerus="yes">
        <source>Cut over %Ln job(s)</source>
        <translation>
            <numerusform>Cut over %Ln job</numerusform>
            <numerusform>Cut over %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be stopped.</source>
        <translation>
            <numerusform>%Ln imported job will be stopped.</numerusform>
            <numerusform>%Ln imported jobs will be stopped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported job(s) will be started.</source>
        <translation>
            <numerusform>%Ln imported job will be started.</numerusform>
            <numerusform>%Ln imported jobs will be started.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln due time(s) will be made up.</source>
        <translation>
            <numerusform>%Ln due time will be made up.</numerusform>
            <numerusform>%Ln due times will be made up.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::ExecutorsScreen</name>
    <message numerus="yes">
        <source>Drain %n executor(s)?</source>
        <translation>
            <numerusform>Drain %n executor?</numerusform>
            <numerusform>Drain %n executors?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::JobActions</name>
    <message numerus="yes">
        <source>Start %n job(s)?</source>
        <translation>
            <numerusform>Start %n job?</numerusform>
            <numerusform>Start %n jobs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop %n job(s)?</source>
        <translation>
            <numerusform>Stop %n job?</numerusform>
            <numerusform>Stop %n jobs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %n job(s) once?</source>
        <translation>
            <numerusform>Run %n job once?</numerusform>
            <numerusform>Run %n jobs once?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n job(s)?</source>
        <translation>
            <numerusform>Delete %n job?</numerusform>
            <numerusform>Delete %n jobs?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::JobsScreen</name>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::LogPanel</name>
    <message numerus="yes">
        <source>%Ln new line(s)</source>
        <translation>
            <numerusform>%Ln new line</numerusform>
            <numerusform>%Ln new lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::Notifier</name>
    <message numerus="yes">
        <source>%1, and %n more job(s) in trouble</source>
        <translation>
            <numerusform>%1, and %n more job in trouble</numerusform>
            <numerusform>%1, and %n more jobs in trouble</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::ReplaceBar</name>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunActions</name>
    <message numerus="yes">
        <source>Kill %n run(s)?</source>
        <translation>
            <numerusform>Kill %n run?</numerusform>
            <numerusform>Kill %n runs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kill all runs of %n job(s)?</source>
        <translation>
            <numerusform>Kill all runs of %n job?</numerusform>
            <numerusform>Kill all runs of %n jobs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n fire(s)?</source>
        <translation>
            <numerusform>Repeat %n fire?</numerusform>
            <numerusform>Repeat %n fires?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunDetails</name>
    <message numerus="yes">
        <source>The first of %Ln due time(s), up to %1</source>
        <translation>
            <numerusform>The first of %Ln due time, up to %1</numerusform>
            <numerusform>The first of %Ln due times, up to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunTable</name>
    <message numerus="yes">
        <source>%n new run(s)</source>
        <translation>
            <numerusform>%n new run</numerusform>
            <numerusform>%n new runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::RunsScreen</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::ScheduleWording</name>
    <message numerus="yes">
        <source>every %n second(s)</source>
        <translation>
            <numerusform>every %n second</numerusform>
            <numerusform>every %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>every %n minute(s)</source>
        <translation>
            <numerusform>every %n minute</numerusform>
            <numerusform>every %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>every %n hour(s)</source>
        <translation>
            <numerusform>every %n hour</numerusform>
            <numerusform>every %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) before the last of the month</source>
        <translation>
            <numerusform>%n day before the last of the month</numerusform>
            <numerusform>%n days before the last of the month</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on the weekday nearest to %n day(s) before the last of the month</source>
        <translation>
            <numerusform>on the weekday nearest to %n day before the last of the month</numerusform>
            <numerusform>on the weekday nearest to %n days before the last of the month</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::TimelineView</name>
    <message numerus="yes">
        <source>%1: %Ln fire(s)</source>
        <translation>
            <numerusform>%1: %Ln fire</numerusform>
            <numerusform>%1: %Ln fires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln fire(s) in %1</source>
        <translation>
            <numerusform>Up to %Ln fire in %1</numerusform>
            <numerusform>Up to %Ln fires in %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::TokensPane</name>
    <message numerus="yes">
        <source>Revoke %n token(s)?</source>
        <translation>
            <numerusform>Revoke %n token?</numerusform>
            <numerusform>Revoke %n tokens?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::UsersPane</name>
    <message numerus="yes">
        <source>Delete %n user(s)?</source>
        <translation>
            <numerusform>Delete %n user?</numerusform>
            <numerusform>Delete %n users?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::Words</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carillon::Workspace</name>
    <message numerus="yes">
        <source>Drop %n action(s) not yet sent?</source>
        <translation>
            <numerusform>Drop %n action not yet sent?</numerusform>
            <numerusform>Drop %n actions not yet sent?</numerusform>
        </translation>
    </message>
</context>
</TS>
