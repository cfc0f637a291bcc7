library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity control is
    port (
        clk, rst, press_roll : in std_logic;
        press_hold : in std_logic_vector(4 downto 0);
        press_left, press_right, press_select : in std_logic;
        busy, allowed, is_open, auto_enter, full : in std_logic;
        ready, roll, enter : out std_logic;
        arrow : out std_logic_vector(3 downto 0);
        held : out std_logic_vector(4 downto 0);
        rolls : out std_logic_vector(1 downto 0);
        scoring : out std_logic
    );
end entity;

architecture fsm of control is
    type states is (IDLE, ROLLING, TUMBLING, ENTERING, ENTERED, SEEKING);
    signal state : states;
    signal place : integer range 0 to 12;
    signal way : integer range -1 to 1;
    signal used : integer range 0 to 3;
begin
    process (clk)
    begin
        if rising_edge(clk) then
            case state is
                when IDLE =>
                    way <= 1;
                    if full = '1' then null;
                    elsif press_roll = '1' and scoring = '1' then
                        if used < 3 then scoring <= '0'; end if;
                    elsif press_roll = '1' and held /= "11111" then state <= ROLLING;
                    elsif used = 0 then null;
                    elsif press_hold /= "00000" and used < 3 then
                        held <= held xor press_hold; scoring <= '0';
                    elsif scoring = '0' and (press_left or press_right or press_select) = '1' then
                        scoring <= '1'; state <= SEEKING;
                    elsif press_select = '1' then state <= ENTERING;
                    elsif press_left = '1' then
                        place <= (place - 1) mod 13; way <= -1; state <= SEEKING;
                    elsif press_right = '1' then
                        place <= (place + 1) mod 13; state <= SEEKING;
                    end if;
                when ROLLING => used <= used + 1; state <= TUMBLING;
                when TUMBLING =>
                    if busy = '1' then null;
                    elsif auto_enter = '1' then state <= ENTERING;
                    elsif used = 3 then scoring <= '1'; state <= SEEKING;
                    else state <= IDLE;
                    end if;
                when SEEKING =>
                    if allowed = '1' then state <= IDLE; else place <= (place + way) mod 13; end if;
                when ENTERING => held <= "00000"; used <= 0; scoring <= '0'; state <= ENTERED;
                when others =>
                    if busy = '1' then null;
                    elsif full = '1' or is_open = '1' then state <= IDLE;
                    else place <= (place + 1) mod 13;
                    end if;
            end case;
            if rst = '1' then
                state <= IDLE; place <= 0; used <= 0; held <= "00000"; scoring <= '0';
            end if;
        end if;
    end process;

    ready <= '1' when state = IDLE else '0';
    roll <= '1' when state = ROLLING else '0';
    enter <= '1' when state = ENTERING else '0';
    arrow <= std_logic_vector(to_unsigned(place, 4));
    rolls <= std_logic_vector(to_unsigned(used, 2));
end architecture;
