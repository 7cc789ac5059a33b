"""The browser front end. The page only shows what it is sent, and sends keys back."""
