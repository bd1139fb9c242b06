from nightaudit.cli import main

raise SystemExit(main())
