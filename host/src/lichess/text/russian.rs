//! What is said about Lichess, in Russian.

use parlour_core::chess::Color;
use parlour_core::console::Language;

use super::{Matter, Message, Opponent, Pace, Wish, challenged, challenger, ratings};

const LANGUAGE: Language = Language::Russian;

pub(super) fn text(message: &Message) -> String {
    let terms = |it| super::terms(it, LANGUAGE);
    match message {
        Message::OpenThis(address) => {
            format!("Дайте согласие на этой странице, в любом браузере:\n\n{address}\n\nЕсли браузер на другом компьютере, последняя страница не откроется. Вставьте сюда её адрес.")
        }
        Message::SeeBrowser => {
            "Дайте согласие в браузере. Если он не открылся, выйдите и выполните «parlour lichess login».".into()
        }
        Message::BackToTerminal => {
            "Parlour получил ответ. Страницу можно закрыть и вернуться в терминал.".into()
        }
        Message::NotThatAddress => "Это не тот адрес, которым заканчивается этот вход.".into(),
        Message::NotAgreed => "Согласие на Lichess не дано, ничего не изменилось.".into(),
        Message::SignedIn(name) => format!("Вы на Lichess как {name}"),
        Message::SignedOut => "Вы вышли. Токен отозван.".into(),
        Message::NoStoredToken => "Сохранённого токена нет.".into(),
        Message::VariableStands => {
            "Задана LICHESS_TOKEN, и она действует, пока её не убрать. Личный токен отзывают на сайте.".into()
        }
        Message::NotSignedIn => {
            "Вы не вошли. Выполните «parlour lichess login» или задайте LICHESS_TOKEN.".into()
        }
        Message::NoHome => "Нет папки для токена. Задайте PARLOUR_HOME или LICHESS_TOKEN.".into(),
        Message::Rejected(error) => {
            format!("Lichess: {}. Токену в LICHESS_TOKEN нужно право board:play.", error.text(LANGUAGE))
        }

        Message::SignedOutHere => "Вы не вошли на Lichess".into(),
        Message::SignIn => "Войти через браузер".into(),
        Message::Connecting => "Соединение с Lichess...".into(),
        Message::Ratings(account) => {
            ratings(account, ["Блиц", "Рапид", "Классика", "По переписке"]).unwrap_or_else(|| "Рейтинга пока нет".into())
        }
        Message::FindOpponent | Message::Against(Opponent::Anyone) => "Найти соперника".into(),
        Message::ChallengeFriend => "Вызвать друга".into(),
        Message::PlayComputer | Message::Against(Opponent::Computer(_)) => {
            "Играть с компьютером сайта".into()
        }
        Message::Against(Opponent::Named(name)) => format!("Вызвать: {name}"),
        Message::Row(Matter::Game(game)) => {
            let state = match (game.is_playable(), game.is_my_turn) {
                (false, _) => "здесь недоступна",
                (_, true) => "ваш ход",
                (_, false) => "ход соперника",
            };
            format!("Партия с {}: {state}", game.opponent)
        }
        Message::Row(Matter::Incoming(it)) => {
            format!("Принять вызов {}: {}", challenger(it), terms(it.terms()))
        }
        Message::Row(Matter::Outgoing(it)) => {
            format!("Отозвать ваш вызов {}: {}", challenged(it), terms(it.terms()))
        }
        Message::Row(Matter::Seek(wish)) => {
            format!("Прекратить поиск соперника: {}", terms(wish.terms))
        }
        Message::Pace(Pace::RealTime(clock)) => clock.to_string(),
        Message::Pace(Pace::Days(1)) => "1 день на ход".into(),
        Message::Pace(Pace::Days(days @ 2..=4)) => format!("{days} дня на ход"),
        Message::Pace(Pace::Days(days)) => format!("{days} дней на ход"),
        Message::Pace(Pace::Unlimited) => "без часов".into(),
        Message::Level(level) => format!("Уровень: {level} из 8"),
        Message::Rated(true) => "На рейтинг: да".into(),
        Message::Rated(false) => "На рейтинг: нет".into(),
        Message::Chess960(true) => "Шахматы 960: да".into(),
        Message::Chess960(false) => "Шахматы 960: нет".into(),
        Message::Color(None) => "Ваш цвет: по жребию".into(),
        Message::Color(Some(Color::White)) => "Ваш цвет: белые".into(),
        Message::Color(Some(Color::Black)) => "Ваш цвет: чёрные".into(),
        Message::AskRow => "Какой номер?".into(),
        Message::AskName => "Как зовут вашего друга на Lichess?".into(),
        Message::AskClock => "Выберите часы или введите свои, например 20+10.".into(),

        Message::NoSuchRow => "В списке нет такого номера.".into(),
        Message::WhichChallenge => "Укажите номер вызова из списка.".into(),
        Message::NotAName => "Имя на Lichess — от 2 до 30 латинских букв, цифр, - и _.".into(),
        Message::NoSuchLevel => "Уровень — от 1 до 8: «вызвать ai 3 10+5».".into(),
        Message::UnknownTerm(word) => {
            format!("«{word}» не подходит. Можно: часы вроде 10+5 или 3д, рейтинговая, товарищеская, белые, чёрные, 960.")
        }
        Message::SeekTooFast => {
            "Поиск отсюда Lichess разрешает только для рапида и медленнее: 8+0, 6+3. Вызов может быть и в блиц.".into()
        }
        Message::NoBullet => {
            "Пулю отсюда Lichess не разрешает. Самые быстрые часы — вроде 3+0 или 2+2.".into()
        }
        Message::NoSuchClock(most) => {
            format!("Lichess принимает целые минуты до 180 и до {most} секунд на ход.")
        }
        Message::NoSuchDays => "Lichess принимает 1, 2, 3, 5, 7, 10 или 14 дней на ход.".into(),
        Message::ComputerIsCasual => "Партия с компьютером сайта не бывает рейтинговой.".into(),
        Message::OneAtATime => "Сначала закончите идущую партию с часами.".into(),
        Message::NotPlayable => "С таким вариантом или часами можно играть только на сайте.".into(),

        Message::Waiting(Wish { opponent: Opponent::Named(name), terms: it }) => {
            format!("Ждём, примет ли {name} вызов: {}.", terms(*it))
        }
        Message::Waiting(wish) => format!("Ищем соперника: {}.", terms(wish.terms)),
        Message::Posted(Wish { opponent: Opponent::Named(name), terms: it }) => {
            format!("Ваш вызов {name} ждёт ответа: {}.", terms(*it))
        }
        Message::Posted(wish) => {
            format!("Заявка висит, пока её не примут: {}. Снять её можно только на сайте.", terms(wish.terms))
        }
        Message::Withdrawn => "Вы больше не ждёте партию.".into(),
        Message::NoGameCame => {
            "Lichess прекратил ожидание, партии нет. Можно попробовать снова.".into()
        }
        Message::NoLongerOpen => "Этот вызов уже не действует.".into(),
        Message::Challenges(player, it) => {
            format!("{player} вызывает вас: {}. Вызов ждёт в лобби Lichess.", terms(*it))
        }
        Message::HasWithdrawn(name) => format!("{name} отзывает вызов."),
        Message::HasDeclined(name, reason) => format!("{name} отклоняет ваш вызов. {reason}"),
        Message::DeclinedVariant(name, variant) => {
            format!("Вызов {name} отклонён: Parlour не играет в {variant}.")
        }
        Message::DeclinedClock(name, it) => {
            format!("Вызов {name} отклонён: отсюда Lichess такого не разрешает ({}).", terms(*it))
        }
        Message::HasBegun(player) => {
            format!("Началась партия с {player}. Она ждёт в лобби Lichess.")
        }
        Message::PlayedElsewhere(player) => {
            format!("Партию с {player} можно играть только на сайте. До её конца остальной Parlour закрыт.")
        }

        Message::About(it, [own, other]) => format!("{own} против {other}: {}.", terms(*it)),
        Message::FirstMoveWithin(seconds) => format!("На первый ход Lichess даёт {seconds} с."),
        Message::HoursLeft(0) => "На этот ход осталось меньше часа.".into(),
        Message::HoursLeft(hours) => format!("На этот ход осталось {hours} ч."),
        Message::Chat(name, text) => format!("{name}: {text}"),
        Message::HasLeft(name, 0) => format!("{name} покидает партию."),
        Message::HasLeft(name, seconds) => {
            format!("{name} покидает партию. Через {seconds} с можно потребовать победу.")
        }
        Message::IsBack(name) => format!("{name} снова в игре."),
        Message::MayClaim => {
            "Соперник ушёл: «потребовать» — победа, «потребовать ничья» — ничья.".into()
        }
        Message::NothingToClaim => {
            "Требовать нечего, пока соперник не пробудет вне игры какое-то время.".into()
        }
        Message::TooLateToAbort => {
            "Обе стороны уже сделали ход, прервать партию нельзя. Можно сдаться.".into()
        }
        Message::NoHelp => {
            "Честная игра: в партии на Lichess подсказок нет. Разбор — после её конца.".into()
        }
        Message::ClockRuns => {
            "Партия идёт, и часы не остановятся. Всё же уйти от доски — «лобби».".into()
        }
        Message::GoesOn => "Партия продолжается, часы идут. Вернуться к ней: «parlour lichess».".into(),
        Message::Abandoned => "Игрок покинул партию.".into(),
        Message::Aborted => "Партия отменена.".into(),
        Message::EndedAs(status) => format!("Lichess завершил партию ({status})."),
        Message::RatingChange(change) => format!("Ваш рейтинг: {change:+}."),
        Message::Kept => "Партия, закончившаяся на Lichess, добавлена к вашим.".into(),

        Message::Fault(error) => format!("Lichess: {}", error.text(LANGUAGE)),
        Message::Retrying(error) => format!("Lichess: {}. Пробуем снова.", error.text(LANGUAGE)),
        Message::Reconnecting => "Восстанавливаем связь с Lichess. Часы идут.".into(),
        Message::Reconnected => "Связь восстановлена.".into(),
        Message::SignInAgain => {
            "Lichess завершил ваш сеанс. Войти снова можно через «лобби».".into()
        }
        Message::NotAsked(error) => {
            format!("Заявка не действует. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::NotOpened(error) => {
            format!("Эту партию здесь не открыть. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::NotDone(error) => format!("Не получилось. Lichess: {}.", error.text(LANGUAGE)),
        Message::MoveWaits(error) => {
            format!("Lichess: {}. Если ход не дошёл, он будет отправлен снова.", error.text(LANGUAGE))
        }
        Message::MoveRefused(error) => {
            format!("Ваш ход не сделан. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::MoveUnconfirmed => {
            "Lichess не подтвердил ваш последний ход. Дошёл ли он, покажет «parlour lichess».".into()
        }
    }
}
