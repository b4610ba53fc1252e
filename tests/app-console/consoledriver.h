#pragma once

#include "deployment.h"
#include "window/mainwindow.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>

namespace carillon {

/// Settings of the test's own, and no way to the developer's session bus or keychain.
struct ThrowawayHome
{
    ThrowawayHome();

    QTemporaryDir folder;
};

/// The real window, used as a person would: by keys and clicks on what is visible. Whatever it is asked for, it waits
/// for, and it ends the test if that does not come.
class ConsoleDriver : public QObject
{
public:
    ConsoleDriver();
    ~ConsoleDriver() override;

    MainWindow &window() { return *m_window; }
    /// Closes the window and opens another, with the same settings.
    void restart();
    void connectTo(const Deployment &site, const QString &token = testAdminToken);

    template<class Widget = QWidget>
    static Widget *visible(const QString &name)
    {
        for (QWidget *widget : QApplication::allWidgets()) {
            if (auto *typed = dynamic_cast<Widget *>(widget);
                typed && widget->objectName() == name && widget->isVisible())
                return typed;
        }
        return nullptr;
    }

    template<class Widget = QWidget>
    static Widget *find(const QString &name)
    {
        waitUntil([&] { return visible<Widget>(name); }, name + " to be visible");
        return visible<Widget>(name);
    }

    /// Of a label, a field, a button, a script, or a view that paints its own. Empty if it is not visible.
    static QString text(const QString &name);
    /// All that the open question says.
    static QString question();
    /// Each row's cells, with "|" between them.
    static QStringList rows(const QString &table);
    static QString listed(const QString &table) { return rows(table).join(u'\n'); }

    /// To whatever has the focus.
    static void press(const QKeySequence &keys);
    static void type(const QString &text);
    /// Clicks into the field, and types over what is there.
    static void fill(const QString &field, const QString &text);
    static void choose(const QString &box, const QString &choice);
    static void click(const QString &button);
    static void clickTab(const QString &tabs, const QString &title);
    /// The first item, or table row, that has this text.
    static void clickItem(const QString &view, const QString &text, Qt::KeyboardModifiers modifiers = {});
    /// Types the path into the file dialog that is open.
    void chooseFile(const QString &path);
    /// By its button if one is visible, and else by its entry in a menu.
    void perform(const QString &action);
    QAction *action(const QString &name) const;
    /// Clicks the open question's button, and waits until the question has gone.
    void answer();

protected:
    /// Ends the test if a part of the window is shown before it has a parent, and so flashes up by itself.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    SystemClock m_clock;
    ThemeSwitch m_themes;
    LanguageSwitch m_languages;
    std::unique_ptr<MainWindow> m_window;
};

using Ui = ConsoleDriver;

/// The start of a test that begins signed in, with one executor in the group "g".
struct SignedInConsole
{
    SignedInConsole()
    {
        site.addExecutor("g", {"--stop-timeout", "1s", "--kill-grace", "1s"});
        console.connectTo(site);
    }

    Deployment site;
    ConsoleDriver console;
};

} // namespace carillon

#define TRY_CONTAINS(text, part)                                                                                       \
    QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(QString(text).left(2000)), 30'000)

#define CONSOLE_TEST_MAIN(TestClass)                                                                                   \
    int main(int argc, char **argv)                                                                                    \
    {                                                                                                                  \
        const carillon::ThrowawayHome home;                                                                            \
        const QApplication application(argc, argv);                                                                    \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }
