#include "consoledriver.h"

#include "scripts/codeedit.h"
#include "widgets/controls.h"
#include "widgets/paintedview.h"

#include <QMenu>
#include <QToolButton>

namespace carillon {

namespace {

QAbstractItemView *itemView(const QString &name)
{
    QWidget *widget = ConsoleDriver::find(name);
    auto *view = qobject_cast<QAbstractItemView *>(widget);
    return view ? view : widget->findChild<QAbstractItemView *>(name + "View");
}

QStringList cellsOf(const QAbstractItemModel &model, int row)
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        cells.append(model.index(row, column).data().toString());
    return cells;
}

void activate(QWidget *widget)
{
    // With no window manager, nothing else gives the focus back after a list or a question.
    const auto isActive = [&] { return QGuiApplication::focusWindow() == widget->window()->windowHandle(); };
    QCoreApplication::processEvents();
    if (!QApplication::activePopupWidget() && !isActive()) {
        widget->activateWindow();
        waitUntil(isActive, "a window to be active");
    }
}

void clickOn(QWidget *widget, const QPoint &point, Qt::KeyboardModifiers modifiers = {})
{
    waitUntil([&] { return widget->isEnabled(); }, widget->objectName() + " to be enabled");
    activate(widget);
    QTest::mouseClick(widget, Qt::LeftButton, modifiers, point);
}

QWidget *focused()
{
    const QWidget *popup = QApplication::activePopupWidget();
    waitUntil([&] { return popup || QApplication::focusWidget(); }, "something to have the focus");
    return popup && popup->focusWidget() ? popup->focusWidget()
        : popup                          ? QApplication::activePopupWidget()
                                         : QApplication::focusWidget();
}

} // namespace

ThrowawayHome::ThrowawayHome()
{
    QCoreApplication::setOrganizationName("Carillon");
    QCoreApplication::setApplicationName("carillon-console");
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, folder.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder.filePath("bus").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
}

ConsoleDriver::ConsoleDriver()
{
    qApp->installEventFilter(this);
    QSettings().clear();
    m_languages.choose("en");
    m_themes.choose(Theme::Light);
    restart();
}

ConsoleDriver::~ConsoleDriver()
{
    m_window.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool ConsoleDriver::eventFilter(QObject *watched, QEvent *event)
{
    const auto *shown = event->type() == QEvent::Show ? qobject_cast<QWidget *>(watched) : nullptr;
    if (shown && shown->windowType() == Qt::Window && shown->windowTitle().isEmpty())
        qFatal("%s \"%s\" has been shown as a window", shown->metaObject()->className(),
               qPrintable(shown->objectName()));
    return false;
}

void ConsoleDriver::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_clock, m_themes, m_languages);
    m_window->show();
    activate(m_window.get());
}

void ConsoleDriver::connectTo(const Deployment &site, const QString &token)
{
    m_window->connectWith(site.url(), token.toLatin1(), {});
    find("connectionStatus");
}

QString ConsoleDriver::text(const QString &name)
{
    const QWidget *widget = visible(name);
    if (const auto *painted = dynamic_cast<const PaintedView *>(widget))
        return painted->description();
    if (const auto *code = dynamic_cast<const CodeEdit *>(widget))
        return code->text();
    if (!widget || widget->property("text").isValid())
        return widget ? widget->property("text").toString() : QString();
    QStringList parts;
    for (const QLabel *label : widget->findChildren<QLabel *>()) {
        if (label->isVisible() && !label->text().isEmpty())
            parts.append(label->text());
    }
    return parts.join(u'\n');
}

QString ConsoleDriver::question()
{
    find("question");
    return text("question");
}

QStringList ConsoleDriver::rows(const QString &table)
{
    const QAbstractItemModel &model = *itemView(table)->model();
    QStringList all;
    for (int index = 0; index < model.rowCount(); ++index)
        all.append(cellsOf(model, index).join(u'|'));
    return all;
}

void ConsoleDriver::press(const QKeySequence &keys)
{
    QTest::keyClick(focused(), keys[0].key(), keys[0].keyboardModifiers());
}

void ConsoleDriver::type(const QString &text)
{
    for (const QChar character : text) {
        if (character == u'\n') {
            press(Qt::Key_Return);
        } else if (character.unicode() < 127) {
            QTest::keyClick(focused(), character.toLatin1());
        } else {
            QInputMethodEvent commit;
            commit.setCommitString(character);
            QApplication::sendEvent(focused(), &commit);
        }
    }
}

void ConsoleDriver::fill(const QString &field, const QString &text)
{
    QWidget *widget = find(field);
    waitUntil([&] { return widget->isEnabled(); }, field + " to be enabled");
    activate(widget);
    widget->setFocus(Qt::MouseFocusReason);
    press(QKeySequence::SelectAll);
    press(Qt::Key_Backspace);
    type(text);
}

void ConsoleDriver::choose(const QString &box, const QString &choice)
{
    auto *combo = find<QComboBox>(box);
    waitUntil([&] { return combo->findText(choice, Qt::MatchStartsWith) >= 0; }, "the choice " + choice);
    activate(combo);
    combo->showPopup();
    combo->view()->setCurrentIndex(combo->model()->index(combo->findText(choice, Qt::MatchStartsWith), 0));
    QTest::keyClick(combo->view(), Qt::Key_Return);
    waitUntil([&] { return !QApplication::activePopupWidget(); }, "the list to close");
    activate(combo);
}

void ConsoleDriver::click(const QString &button)
{
    QWidget *widget = find(button);
    clickOn(widget, {gap(), widget->height() / 2});
}

void ConsoleDriver::clickTab(const QString &tabs, const QString &title)
{
    QWidget *widget = find(tabs);
    QTabBar *bar =
        qobject_cast<QTabBar *>(widget) ? static_cast<QTabBar *>(widget) : static_cast<QTabWidget *>(widget)->tabBar();
    int index = 0;
    waitUntil(
        [&] {
            for (index = 0;
                 index < bar->count() && !(bar->tabText(index).startsWith(title) && bar->isTabEnabled(index));)
                ++index;
            return index < bar->count();
        },
        "the tab " + title);
    clickOn(bar, bar->tabRect(index).center());
}

void ConsoleDriver::clickItem(const QString &view, const QString &text, Qt::KeyboardModifiers modifiers)
{
    QAbstractItemView *items = itemView(view);
    QModelIndex found;
    waitUntil(
        [&] {
            for (int index = 0; index < items->model()->rowCount() && !found.isValid(); ++index)
                found = items->model()->index(index, int(cellsOf(*items->model(), index).indexOf(text)));
            return found.isValid();
        },
        text + " to be in " + view);
    items->scrollTo(found);
    clickOn(items->viewport(), items->visualRect(found).center(), modifiers);
}

QAction *ConsoleDriver::action(const QString &name) const
{
    for (QAction *each : m_window->findChildren<QAction *>(name)) {
        if (const auto *owner = qobject_cast<QWidget *>(each->parent());
            owner->isVisible() || qobject_cast<const QMenu *>(owner) || name.startsWith("pane"_L1))
            return each;
    }
    return nullptr;
}

void ConsoleDriver::perform(const QString &action)
{
    waitUntil([&] { return this->action(action) && this->action(action)->isEnabled(); }, action + " to be enabled");
    QAction *wanted = this->action(action);
    for (QObject *user : wanted->associatedObjects()) {
        if (auto *button = qobject_cast<QToolButton *>(user);
            button && button->isVisible() && button->defaultAction() == wanted) {
            clickOn(button, button->rect().center());
            return;
        }
    }
    wanted->trigger();
}

void ConsoleDriver::answer()
{
    const QPointer asked = find<QDialog>("question");
    click("answer");
    if (!QTest::qWaitFor([&] { return !asked || !asked->isVisible(); }, 30'000))
        abandon("the question stays: " + question());
    if (!visible("question"))
        activate(m_window.get());
}

void ConsoleDriver::chooseFile(const QString &path)
{
    auto *name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    waitUntil([] { return !visible("fileNameEdit"); }, "the file dialog to close");
}

} // namespace carillon
