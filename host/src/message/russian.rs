//! The host's sentences in Russian.

use super::Message;

pub(super) fn text(message: Message<'_>) -> String {
    match message {
        Message::Words(words) => words.get(super::Language::Russian).into(),
        Message::About => "Морской бой и шахматы в терминале. Без команды открывается меню.".into(),
        Message::Usage => "Использование".into(),
        Message::Commands => "Команды".into(),
        Message::Arguments => "Аргументы".into(),
        Message::Options => "Параметры".into(),
        Message::CommonOptions => "Общие параметры".into(),

        Message::AboutBattleship => "Морской бой 10×10".into(),
        Message::AboutBattleship8 => "Морской бой 8×8: дуэль или игра в одиночку".into(),
        Message::AboutChess => "Шахматы".into(),
        Message::AboutSimpleChess => "Простые шахматы: побеждает тот, кто возьмёт короля".into(),
        Message::AboutLearn => "Учиться шахматам или морскому бою по заданиям на доске".into(),
        Message::HelpLesson => "Номер или название урока, например 18 или fork; без него будет список".into(),
        Message::AboutPuzzles => "Решать шахматные задачи или разыгрывать окончания".into(),
        Message::AboutResume => {
            "Продолжить последнюю неоконченную партию или партию из файла".into()
        }
        Message::AboutJoin => "Войти в игру друга".into(),
        Message::AboutAnalyse => "Открыть доску для анализа с партией или позицией".into(),
        Message::AboutGames => "Вывести сохранённые и законченные партии в формате TSV".into(),
        Message::AboutReview => "Вывести партии файла PGN с отмеченными ошибками".into(),
        Message::AboutPgn => "Вывести список партий файла PGN в формате TSV".into(),
        Message::AboutSink => "Показать, какими выстрелами компьютер топит флот".into(),
        Message::AboutPerft => "Подсчитать последовательности ходов заданной длины".into(),
        Message::AboutUci => "Запустить движок для шахматной оболочки".into(),
        Message::AboutMan => "Записать страницы man в папку".into(),
        Message::AboutCompletions => {
            "Автодополнение для bash, elvish, fish, powershell или zsh".into()
        }

        Message::HelpLang => "en, ru или el; по умолчанию язык системы".into(),
        Message::HelpStyle => {
            "classic, unicode, ascii или text для программ экранного доступа".into()
        }
        Message::HelpSeed => "При том же числе и тех же ходах партия повторится".into(),
        Message::HelpNoSave => "Ничего не записывать в папку данных".into(),
        Message::HelpEncoding => {
            "Кодировка текстовых файлов, например windows-1251; обычно она угадывается".into()
        }
        Message::HelpHelp => "Показать справку".into(),
        Message::HelpTopic => "Команда, о которой нужна справка".into(),
        Message::HelpVersion => "Показать версию".into(),
        Message::HelpVsBattleship => "Играть с компьютером: easy, medium или hard".into(),
        Message::HelpVsChess => {
            "Играть с компьютером: easy, medium, hard, от 1 до 8 или max".into()
        }
        Message::HelpVsSink => "Кто стреляет: easy, medium или hard (по умолчанию)".into(),
        Message::HelpListen => "Ждать второго игрока: ПОРТ (локально) или АДРЕС:ПОРТ".into(),
        Message::HelpRules => "russian (по умолчанию), american или salvo".into(),
        Message::HelpSinkRules => "russian (по умолчанию) или american".into(),
        Message::HelpFleet => "Длины кораблей, например 5,4,3,3,2".into(),
        Message::HelpSize => "Сторона поля, от 5 до 10".into(),
        Message::HelpTouch => "Могут ли корабли касаться друг друга".into(),
        Message::HelpTurns => "streak (попал — стреляй ещё), alternate (по очереди) или salvo (залпы)".into(),
        Message::HelpReveal => "wreck показывает потопленный корабль, sunk называет его, hit называет при каждом попадании".into(),
        Message::HelpAxes => "numbers (3,7) или letters (Г8)".into(),
        Message::HelpLearn => "Строки — флоты одного соперника, и уровень hard учится на них".into(),
        Message::HelpMap => {
            "Искать корабли на карте, заданной числом: десятичным, 0x или 0b".into()
        }
        Message::HelpShots => "Сделать выстрелы, например A1,B2, и вывести карту".into(),
        Message::HelpSolo => "Искать корабли на случайной карте".into(),
        Message::HelpFen => "Начать с этой позиции".into(),
        Message::HelpPgn => "Продолжить или просмотреть партию из файла PGN".into(),
        Message::HelpWords => "Слова для поиска. Если первое — файл PGN, выводятся его партии".into(),
        Message::HelpOnlyGame => "Только эту партию файла".into(),
        Message::HelpEngine => "Движок UCI, например stockfish, вместо собственного движка Parlour".into(),
        Message::HelpThreads => "Число потоков; на результат не влияет. По умолчанию по одному на ядро".into(),
        Message::HelpNodes(nodes) => format!(
            "Сколько узлов перебирать в каждой позиции (в сомнительной — в несколько раз больше); по умолчанию {nodes}"
        ),
        Message::HelpGame => "Номер партии в файле; по умолчанию 1".into(),
        Message::HelpRating { least, most } => {
            format!("Компьютер играет как человек с этим рейтингом, от {least} до {most}")
        }
        Message::HelpChess960 => "Шахматы-960: позиция N (от 0 до 959) или случайная".into(),
        Message::HelpSide => "Ваш цвет: white, black или random".into(),
        Message::HelpClock => {
            "Контроль времени: минуты и добавление в секундах, например 5+3".into()
        }
        Message::HelpSavedFile => "Файл, записанный командой save".into(),
        Message::HelpPgnFile => "Файл PGN или - для стандартного ввода".into(),
        Message::HelpFleetFile => {
            "Файл с расстановками, по одной в строке; - для стандартного ввода".into()
        }
        Message::HelpPuzzleFile => {
            "Файл задач Lichess, обычный или .zst; по умолчанию встроенный набор".into()
        }
        Message::HelpTheme => {
            "Одна тема (fork, mateIn2), ваши ошибки (mistakes) или окончание (rook)".into()
        }
        Message::HelpPuzzleRating => "Задачи с этим рейтингом, а не с вашим".into(),
        Message::HelpExport => "Вывести встроенный набор в CSV".into(),
        Message::HelpTarget => "Код с экрана друга или ХОСТ:ПОРТ".into(),
        Message::HelpInvite => "Играть с другом по сети: он войдёт по короткому коду".into(),
        Message::HelpRelay => "Сервер для встречи с другом вместо PARLOUR_RELAY или общедоступного".into(),
        Message::HelpDepth => "Глубина в полуходах".into(),

        Message::UnknownCommand(word) => format!("нет команды «{word}»"),
        Message::UnknownArgument(word) => format!("неожиданный аргумент «{word}»"),
        Message::MissingArgument(name) => format!("не указан аргумент {name}"),
        Message::MissingValue(name) => format!("для {name} нужно значение"),
        Message::BadValue { argument, value, expected } => {
            format!("«{value}» не подходит для {argument}; ожидается: {expected}")
        }
        Message::Conflict(one, other) => format!("{one} нельзя использовать вместе с {other}"),
        Message::WrongUsage => "не удалось разобрать командную строку".into(),
        Message::DidYouMean(word) => format!("Возможно, вы имели в виду «{word}»?"),
        Message::SeeHelp => "Справка: parlour --help".into(),
        Message::ExpectedNumber { least, most } => format!("целое число от {least} до {most}"),
        Message::ExpectedFleet => "длины через запятую, например 5,4,3,3,2".into(),
        Message::ExpectedMap => "64-битное число: десятичное, 0x или 0b".into(),
        Message::ExpectedClock => "минуты+секунды, например 5+3".into(),
        Message::ExpectedEncoding => "кодировка, например utf-8, windows-1251 или koi8-r".into(),
        Message::ExpectedRelay => "адрес ws:// или wss://".into(),
        Message::ExpectedTarget => "код вида 7-042-718-365 или ХОСТ:ПОРТ игры с кодом из девяти цифр".into(),
        Message::ExpectedAddress => "ПОРТ или АДРЕС:ПОРТ".into(),

        Message::StandardInput => "стандартный ввод".into(),
        Message::StandardOutput => "стандартный вывод".into(),
        Message::Terminal => "терминал".into(),
        Message::Line(number) => format!("строка {number}"),
        Message::LineTooLong(limit) => format!("строка слишком длинная (предел в байтах: {limit})"),
        Message::NoSuchGame(number) => format!("в файле нет партии № {number}"),
        Message::ReviewCut(game) => format!("партия {game} слишком длинна для полного разбора"),
        Message::NoGames => "в файле нет партий".into(),
        Message::Overruled { game, given, taken } => {
            format!("внимание: в партии {game} указан также результат {given}, но засчитан {taken}")
        }
        Message::NoFleets => "в файле нет ни одной расстановки".into(),
        Message::ShipsMissing { found, expected } => {
            format!("во флоте не хватает кораблей: есть {found} из {expected}")
        }
        Message::NoRandomness => "не удалось получить от системы случайные числа".into(),
        Message::NotFound => "нет такого файла".into(),
        Message::Denied => "нет доступа".into(),
        Message::IsAFolder => "это папка, а не файл".into(),
        Message::DiskFull => "на диске нет места".into(),

        Message::NoPuzzles(None) => "в файле нет ни одной задачи".into(),
        Message::NoPuzzles(Some(theme)) => format!("нет ни одной задачи на тему «{theme}»"),
        Message::PuzzleFields => "в строке должны быть номер, FEN и ходы".into(),
        Message::PuzzleMove(word) => format!("«{word}» здесь не возможный ход в записи вида e2e4"),
        Message::PuzzleLength(most) => format!("в задаче чётное число полуходов, от 2 до {most}"),
        Message::PuzzleRating(text) => format!("«{text}» не рейтинг"),
        Message::MoreBadRows(count) => format!("пропущено ещё строк с ошибками: {count}"),
        Message::BadZstd => "сжатые данные повреждены или оборваны".into(),

        Message::UnknownHost => "компьютер с таким именем не найден".into(),
        Message::AddressInUse => "порт занят; укажите другой или 0 для любого свободного".into(),
        Message::AddressNotOurs => "у этого компьютера нет такого адреса".into(),
        Message::Refused => "по этому адресу никто не ждёт игрока".into(),
        Message::TimedOut => "нет ответа".into(),
        Message::NoSeatForGuest => "в этой партии нет места для второго игрока".into(),
        Message::AskCode => "Введите код с экрана того, кто начал партию:".into(),
        Message::WrongCode => "Неверный код.".into(),
        Message::ConnectionLost => "соединение потеряно".into(),
    }
}
