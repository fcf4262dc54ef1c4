package page

const ButtonHeight = buttonHeight
